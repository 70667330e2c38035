"""Commands that look at a campaign or manage it."""
