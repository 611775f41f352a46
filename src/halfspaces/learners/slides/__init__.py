"""Old addresses of the classes inside a fitted classifier, so that its pickle still loads."""
