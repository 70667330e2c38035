"""The recap templates."""
