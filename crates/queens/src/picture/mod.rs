//! Pictures of boards, and a page that plays the search.
