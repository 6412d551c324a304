"""What every other package needs: findings, languages, settings, schemas and files."""
