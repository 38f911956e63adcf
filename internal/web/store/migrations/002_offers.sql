-- +goose Up
-- The schema is unchanged, but events may now cancel an invitation or end an offer
-- of a rematch. A Foxfire that cannot replay those must refuse the file.
SELECT 1;
