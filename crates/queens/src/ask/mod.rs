//! Questions about all the solutions of a board, answered without listing them.
