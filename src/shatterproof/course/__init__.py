"""The course folder as data: settings, sheets, roster, issued pools, decisions and results."""
