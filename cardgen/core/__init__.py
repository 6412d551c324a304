"""Every other package builds on this one, which holds findings, languages, settings and files."""
