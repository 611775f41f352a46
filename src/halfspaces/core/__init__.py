"""The ground that every other package stands on."""
