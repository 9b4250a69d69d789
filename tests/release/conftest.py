# It imports what only its release need have, so the search for doctests must not import it.
collect_ignore = ["filling.py"]
