ALTER TABLE image
  ADD COLUMN is_private BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'only its uploader and admins may fetch it';
