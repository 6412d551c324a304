"""Redraw the manual's pictures of the app, by driving output/cardgen.html: python -m tools.app_pictures"""

import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

ROOT = Path(__file__).parent.parent
APP, IMAGES = ROOT / "output" / "cardgen.html", ROOT / "docs" / "images"
WIDTH, HEIGHT = 1180, 740
PATIENCE_MS = 180_000

WORDS = """Les mots de la forêt
le loup, un hibou, la mousse, une fourmi, la souris, un tronc, le buisson, un marron, la ronce,
le hérisson, le bois, une noisette, un oiseau, la noix, une étoile,
le chêne, la biche, une bûche, la chenille, une ruche"""
NAMES = "Léon, Inès, Éloi, Hugo, Jade, Simon"

# A picture that is still to come has no source yet. Those behind a dialog do not matter.
IS_DRAWN = """() => !document.querySelector(".skeleton, .start-busy, .behind") &&
  [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(".fan, img")].every((part) => {
    const { top, bottom, width } = part.getBoundingClientRect();
    const isSeen = width > 0 && bottom > 0 && top < innerHeight;
    return !isSeen || (part.matches("img") ? part.naturalWidth > 0 : part.children.length > 0);
  })"""


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name).first


def open_tab(page: Page, name: str) -> None:
    page.locator(".deck-header").get_by_role("link", name=name, exact=True).click()


def wait_until_drawn(page: Page) -> None:
    for _try in range(PATIENCE_MS // 500):
        if page.evaluate(IS_DRAWN):
            return
        page.wait_for_timeout(500)
    raise SystemExit(f"The pictures of {page.url} were never drawn.")


def save(page: Page, name: str, height: int = HEIGHT) -> None:
    page.set_viewport_size({"width": WIDTH, "height": height})
    page.mouse.move(0, 0)
    for _look in range(2):  # What has just been drawn may ask for more.
        page.wait_for_timeout(2000)
        wait_until_drawn(page)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def draw_list(page: Page) -> None:
    page.get_by_role("textbox", name="Collez votre liste").fill(WORDS)
    save(page, "guide-accueil", 680)
    button(page, "Continuer").click()
    page.get_by_text("Les mots des cartes").wait_for()
    save(page, "guide-liste", 790)
    button(page, "Créer mon jeu").click()


def draw_mending(page: Page) -> None:
    page.locator(".gallery-faces").first.click()
    page.get_by_role("textbox", name="Mot du haut").fill("fougerre")
    button(page, "Écrire").wait_for()
    save(page, "guide-carte")
    page.get_by_role("button", name="Annuler", exact=True).click()
    page.get_by_text("Prêt à imprimer").wait_for()


def draw_printing(page: Page) -> None:
    open_tab(page, "Imprimer")
    page.get_by_text("Aperçu de l’impression").wait_for()
    save(page, "guide-imprimer")


def draw_aids(page: Page) -> None:
    open_tab(page, "Réglages")
    for aid in ("Script et cursive", "Lettres muettes en gris", "Montrer les syllabes"):
        page.get_by_label(aid).check(force=True)
    heading = page.get_by_text("Écriture et aides à la lecture")
    heading.evaluate("(heading) => scrollBy(0, heading.getBoundingClientRect().top - 105)")
    save(page, "guide-aides", 620)


def draw_week(page: Page) -> None:
    page.get_by_role("link", name="Mes jeux").click()
    button(page, "Une semaine de votre progression").click()
    page.get_by_text("Vos propres mots, les prénoms").click()
    page.get_by_label("Les prénoms de vos élèves").fill(NAMES)
    page.get_by_role("radio", name="Semaine 11").check()
    page.get_by_text("Les mots des cartes").wait_for()
    save(page, "guide-semaine", 1000)
    button(page, "Créer mon jeu").click()
    page.locator(".gallery-faces").first.wait_for()


def draw_english_home(page: Page) -> None:
    page.get_by_role("link", name="Mes jeux").click()
    button(page, "English").click()
    page.get_by_text("Ready-made decks").wait_for()
    save(page, "preview", 1340)


if __name__ == "__main__":
    if not APP.exists():
        raise SystemExit("Build the app first, with python -m tools.browser_app.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(locale="fr-FR", viewport={"width": WIDTH, "height": HEIGHT})
        page.set_default_timeout(PATIENCE_MS)
        page.goto(APP.as_uri())
        for draw in (draw_list, draw_mending, draw_printing, draw_aids, draw_week, draw_english_home):
            draw(page)
