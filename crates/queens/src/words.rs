//! Numbers as messages say them.
