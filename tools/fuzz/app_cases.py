"""Series of calls to the app: with wrong arguments, on damaged records, or with damaged pasted text."""

import pkgutil
import re
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cardgen.web import calls, operations
from cardgen.web.stores.memory import MemoryStore
from tools.fuzz import made_files, mutations
from tools.fuzz.app_arguments import Arguments, pasted, values_named
from tools.fuzz.app_running import AppFailureError, AppSession
from tools.fuzz.cases import damaged, samples

_CALLS = 12
_OWN_DECKS = ("riddles", "phonics", "devinettes", "mots")
# fmt: off
_MARKUP = (
    "<", "</", "<!", "<![", "<!--", "<?", "<tr>", "<td>", "</table>", "<table>", '<td colspan="99">',
    "<style>", '<font color="#">', '<b style="color:#GGG">', '<i style="color:rgb(999,0">', "&#0;",
    "&#xD800;", "&#" + "9" * 5000,
)
# fmt: on


def all_operations() -> Mapping[str, Callable[..., object]]:
    for module in pkgutil.iter_modules(operations.__path__):
        import_module(f"{operations.__name__}.{module.name}")
    return dict(sorted(calls.OPERATIONS.items()))


@cache
def stored_files() -> Mapping[str, bytes]:
    """Return a store that has been used: decks of each kind, an editor's deck, a bin and every note."""
    lists = [samples(kind)["deck/cards.csv"] for kind in _OWN_DECKS[:2]]
    lists += made_files.RIDDLE_LISTS[0], made_files.WORD_LISTS[1]
    with TemporaryDirectory() as folder:
        session = AppSession(Path(folder), {}, on_disk=False)
        for key, content in zip(_OWN_DECKS, lists, strict=True):
            source = {"name": f"{key}.csv", "files": {f"{key}.csv": content}}
            assert session.ask("make_from_list", source=source, choices={}, title=key)
            session.ask("keep_print_choices", key=key, choices={"paper": "a4", "sets": 2})
            assert session.ask("print_piece", key=key, choices={}, piece="cards")
        session.ask("print_box", key="phonics", choices={})
        session.ask("keep_calibration", key="mots", choices={}, right=1, down=-1)
        session.ask("use_progression", name="progression.csv", content=made_files.PROGRESSIONS[0])
        session.ask("delete_deck", key=session.ask("copy_deck", key="mots")["key"])
        assert isinstance(session.store, MemoryStore)
        files = {name: content for name, content in session.store.take_writes().items() if content}
    return {**files, "editeur/cartes.csv": lists[1]}


def _any_calls(session: AppSession, random: Random, key: str, names: list[str]) -> None:
    known = all_operations()
    for name in names:
        arguments = Arguments(session, key, random)
        result = session.ask(name, **arguments.of(known[name]))
        if isinstance(result, dict) and isinstance(result.get("key"), str):
            key = result["key"]
        if random.random() < 0.05:
            session.restart()
    session.ask("decks")
    session.ask("deck", key=key)


def _operations(folder: Path, random: Random) -> None:
    session = _session(folder, stored_files(), random)
    names = random.choices([*all_operations(), *["edit"] * 20, *["form_action"] * 4], k=_CALLS)
    _any_calls(session, random, random.choice((*_OWN_DECKS * 3, "editeur", "graphies-ou")), names)


def _forms(folder: Path, random: Random) -> None:
    """Press the buttons that the card's form offers, and apply what each gives."""
    session, key = _session(folder, stored_files(), random), random.choice(_OWN_DECKS)
    for _ in range(_CALLS // 2):
        arguments = Arguments(session, key, random)
        session.ask("edit", **arguments.of(all_operations()["edit"]))
        arguments = Arguments(session, key, random)
        buttons = [values_named(name, arguments.form) for name in ("actions", "add")]
        action = random.choice([*values_named("name", buttons), "suggest", "paste", "add-card"])
        field, text = arguments.value("field", str), pasted(random)
        result = session.ask("form_action", key=key, action=action, row=arguments.row, field=field, text=text)
        if changes := values_named("changes", result):
            version = session.ask("deck", key=key)["version"]
            session.ask("edit", key=key, version=version, changes=random.choice(changes))
    session.ask("print_plan", key=key, choices={"skip_faulty": True})


def _records(folder: Path, random: Random) -> None:
    files, key = dict(stored_files()), random.choice(_OWN_DECKS)
    own_id = re.findall(r'"id": "(\w+)"', files[f"{key}/.cardgen.json"].decode())[0]
    own = [name for name in files if name.startswith(f"{key}/") or own_id in name]
    shared = [name for name in files if name.startswith(".") and "/notes/" not in name]
    name = random.choice(random.choice((own, own, own, shared)))
    ways = {".json": [mutations.in_json] * 5, ".toml": [mutations.in_settings] * 3}.get(name[-5:], [])
    files[name] = damaged(files[name], [*ways, mutations.in_bytes, mutations.in_lines], random)
    session = _session(folder, files, random)
    names = ["print_plan", "edit", "print_plan", "print_piece", "forget_last_print", "print_plan"]
    if name in shared:
        names = ["binned_decks", "restore_deck", "teaching_choices", "preview_list", "print_plan"]
    _any_calls(session, random, key, [*names, "print_setup", *random.choices(list(all_operations()), k=2)])


def _pasted(folder: Path, random: Random) -> None:
    session, text = _session(folder, {}, random), pasted(random)
    if random.random() < 0.4:
        html = random.choice(made_files.CLIPBOARDS)
        for _ in range(3):
            html = mutations.in_text(html, random, random.choice((mutations.TEXTS, _MARKUP)))
        text = session.ask("pasted_text", html=html, plain=text)
    arguments = Arguments(session, "", random).of(all_operations()["preview_list"])
    given = {"source": {"text": text}, "choices": random.choice(({}, arguments["choices"]))}
    session.ask("preview_list", **given)
    if made := session.ask("make_from_list", **given, title=""):
        session.ask("deck", key=made["key"])


def _session(folder: Path, files: Mapping[str, bytes], random: Random) -> AppSession:
    return AppSession(folder, files, on_disk=random.random() < 0.5, language=random.choice(("fr", "en")))


APP_TARGETS = {"operations": _operations, "forms": _forms, "records": _records, "pasted": _pasted}


def app_failure(name: str, seed: str, folder: Path) -> str | None:
    """Return what went wrong, if anything. The same name and seed give the same calls, but for their ids."""
    try:
        APP_TARGETS[name](folder, Random(f"{name} {seed}"))
    except AppFailureError as failure:
        return str(failure)
    except Exception:
        return traceback.format_exc()
    return None
