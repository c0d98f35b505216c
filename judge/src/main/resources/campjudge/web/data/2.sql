-- Why the latest rejudge ended in a judge error, which left the earlier result in place.
ALTER TABLE submission ADD COLUMN rejudge_fault TEXT;
