"""What a sheet is made of. `kinds/` has a module for each kind of entry."""
