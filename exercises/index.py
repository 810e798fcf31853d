"""The built-in exercises' topics, by name."""

from shatterproof.core.folders import folder_name
from shatterproof.exercises.registry import built_in

TOPIC_OF = {name: folder_name(folder.parent) for name, folder in built_in().items()}
