"""The hexploration procedure of Tales of Argosa."""
