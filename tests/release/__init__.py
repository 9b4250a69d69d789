"""What a release has offered still works: its stored data, and its public names.

`make_data` and `make_names` record a release once. The recordings are never made again with
later code: if a test here fails, the code is what has to change.
"""
