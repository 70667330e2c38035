"""Folds that add events up. They never roll, refuse or ask which system is in play."""
