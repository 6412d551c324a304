"""Tests of cardgen.html run operations as its page does, and look inside its Python."""

import base64
import json

SEND = """async ([name, request]) => {
  const { status, content } = await cardgen.send(name, request, "en");
  const reader = new FileReader();
  await new Promise((resolve) => { reader.onload = resolve; reader.readAsDataURL(content); });
  return [status, content.type, reader.result.split(",")[1]];
}"""


def encoded(content):
    return base64.b64encode(content).decode()


def request_for(arguments):
    return json.dumps(arguments, default=encoded)


def result_of(reply):
    status, media_type, text = reply
    content = base64.b64decode(text)
    assert status == 200, content
    return json.loads(content)["result"] if media_type == "application/json" else content


def call(page, operation, /, **arguments):
    return result_of(page.evaluate(SEND, [operation, request_for(arguments)]))


def retitling(title):
    return [{"do": "settings", "values": {"title": title}}]


def own_titles(page):
    return sorted(deck["title"] for deck in call(page, "decks") if deck["origin"] != "shipped")
