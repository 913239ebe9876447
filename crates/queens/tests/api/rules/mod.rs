//! The torus, superqueens and coloured regions.
