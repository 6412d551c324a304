// The app starts here.

import { useLanguage } from "./language.js";

await useLanguage(navigator.language.startsWith("fr") ? "fr" : "en");
