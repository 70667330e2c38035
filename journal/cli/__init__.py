"""The command line: parsing and showing, with no rules."""
