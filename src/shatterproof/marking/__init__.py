"""From evidence, decisions and policy to marks. Nothing here reads a file or a clock."""
