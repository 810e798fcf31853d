"""Files of Moodle, ILIAS and Canvas, in and out."""
