"""The yardstick: about the least that a Typer program with commands can be."""

import typer

app = typer.Typer()


@app.command()
def travel(direction: str):
    print(direction)


@app.command()
def status():
    print("here")


if __name__ == "__main__":
    app()
