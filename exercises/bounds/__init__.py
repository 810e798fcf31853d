"""The VC inequality, its uses and its proof."""
