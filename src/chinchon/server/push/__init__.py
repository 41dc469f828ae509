"""Web Push: telling people who are not looking. docs/notices.md says what is told, and when."""
