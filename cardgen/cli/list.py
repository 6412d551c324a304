import click

from cardgen.cli.base import Command
from cardgen.cli.options import format_option
from cardgen.cli.output import print_json
from cardgen.core.findings import CardgenError
from cardgen.core.i18n import N_, _

_HEADINGS = {"decks": N_("Decks"), "layouts": N_("Layouts"), "styles": N_("Styles")}


@click.command("list", cls=Command, help=N_("Show the decks, layouts and styles that can be used."))
@format_option
def list_all(output_format: str) -> None:
    from cardgen.pipeline.sources import in_teaching_order, known_decks
    from cardgen.render.presets import LAYOUTS, STYLES

    listing: dict[str, list[dict[str, str]]] = {section: [] for section in _HEADINGS}

    def add(section: str, name: str, path: object, description: str) -> None:
        listing[section].append({"name": name, "description": description, "path": str(path)})

    for name, source in in_teaching_order(known_decks()).items():
        try:
            source.files()  # A folder that cannot be opened is listed with the reason.
            add("decks", name, source.path, source.settings().get("title", ""))
        except CardgenError as failure:
            add("decks", name, source.path, str(failure))
    for section, presets in (("layouts", LAYOUTS), ("styles", STYLES)):
        for name, path in sorted(presets.files().items()):
            try:
                add(section, name, path, presets.description(path))
            except CardgenError as failure:
                add(section, name, path, str(failure))

    if output_format == "json":
        print_json(listing)
        return
    width = max(len(entry["name"]) for entries in listing.values() for entry in entries)
    for section, entries in listing.items():
        click.secho(_(_HEADINGS[section]), bold=True)
        for entry in entries:
            click.echo(f"  {entry['name']:{width}}  {entry['description']}".rstrip())
