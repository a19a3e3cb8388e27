"""The Wheel: Figures at a court chase their Aims, and rise or fall by them."""
