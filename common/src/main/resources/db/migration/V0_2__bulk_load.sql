-- In every service's schema. Whoever loads rows by SQL adds one here, in the same transaction.
CREATE TABLE bulk_load (
  fingerprint CHAR(36)    CHARACTER SET ascii NOT NULL PRIMARY KEY COMMENT 'of the data, so that none is loaded twice',
  loaded_at   DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  shown       BOOLEAN     NOT NULL DEFAULT FALSE COMMENT 'set by the service, once it has caught up'
);
