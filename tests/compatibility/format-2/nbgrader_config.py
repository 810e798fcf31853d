# Lets nbgrader grade shatterproof's sheets. Other assignments are graded as usual.
from shatterproof.nbgrader import configure

configure(get_config(), __file__)  # noqa: F821

# Your own settings go here, such as:
# c.Exchange.root = "/srv/nbgrader/exchange"
