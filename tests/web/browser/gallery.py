"""Finds the parts of the grid of cards."""

import re

from playwright.sync_api import expect


def search_field(app):
    return app.page.get_by_role("searchbox", name="Search the cards")


def cards(app):
    return app.page.get_by_role("list", name="Cards").get_by_role("button", name=re.compile("^Card "))


def card(app, word):
    return cards(app).and_(app.page.get_by_role("button", name=re.compile(rf" {word}\b")))


def tile(app, word):
    return card(app, word).locator("..")


def expect_labels(app, labels):
    expect(app.page.locator("[data-kind=card] .gallery-name strong")).to_have_text(labels)
