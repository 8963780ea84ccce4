//! The scalar and vector ALUs.
