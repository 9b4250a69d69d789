"""Classes: the roster, assignments, the pupil's page and the gradebook."""
