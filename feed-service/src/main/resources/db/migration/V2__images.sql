-- Who uploaded each picture. The bytes are in the picture store.
CREATE TABLE image (
  name        VARCHAR(96) CHARACTER SET ascii COLLATE ascii_bin NOT NULL PRIMARY KEY,
  uploader_id BIGINT      NOT NULL,
  created_at  DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  KEY (uploader_id, created_at)
);
