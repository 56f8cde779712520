-- A fork, as mysqldump 5.7 writes it for a server with GTIDs: times in UTC, a database of another name, an extra
-- column, an extra table with bytes in it, and a trigger.

/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;
/*!40101 SET NAMES utf8mb4 */;
/*!40103 SET @OLD_TIME_ZONE=@@TIME_ZONE */;
/*!40103 SET TIME_ZONE='+00:00' */;
/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
/*!40111 SET @OLD_SQL_NOTES=@@SQL_NOTES, SQL_NOTES=0 */;
SET @@SESSION.SQL_LOG_BIN= 0;
SET @@GLOBAL.GTID_PURGED='00000000-0000-0000-0000-000000000001:1-9';

CREATE DATABASE /*!32312 IF NOT EXISTS*/ `city-life` /*!40100 DEFAULT CHARACTER SET utf8mb4 */;

USE `city-life`;

DROP TABLE IF EXISTS `tb_attachment`;
CREATE TABLE `tb_attachment` (`bytes` blob) ENGINE=InnoDB;
INSERT INTO `tb_attachment` VALUES (_binary 'a\0\Z\'b');

DROP TABLE IF EXISTS `tb_shop`;
CREATE TABLE `tb_shop` (
  `id` bigint(20) unsigned NOT NULL AUTO_INCREMENT,
  `name` varchar(128) NOT NULL,
  `type_id` bigint(20) unsigned NOT NULL,
  `images` varchar(1024) NOT NULL,
  `area` varchar(128) DEFAULT NULL,
  `address` varchar(255) NOT NULL,
  `x` double unsigned NOT NULL,
  `y` double unsigned NOT NULL,
  `avg_price` bigint(10) unsigned DEFAULT NULL,
  `sold` int(10) unsigned zerofill NOT NULL,
  `comments` int(10) unsigned zerofill NOT NULL,
  `score` int(2) unsigned zerofill NOT NULL,
  `open_hours` varchar(32) DEFAULT NULL,
  `create_time` timestamp NULL DEFAULT CURRENT_TIMESTAMP,
  `update_time` timestamp NOT NULL DEFAULT '0000-00-00 00:00:00',
  PRIMARY KEY (`id`) USING BTREE
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb4 ROW_FORMAT=COMPACT;

LOCK TABLES `tb_shop` WRITE;
/*!40000 ALTER TABLE `tb_shop` DISABLE KEYS */;
INSERT INTO `tb_shop` VALUES (3,'阿婆\'s 面馆; 总店',1,'/imgs/a.jpg',NULL,'河坊街 1 号\r\n二楼',120.149192,30.316078,25,0000004215,0000000012,47,'10:00-22:00','2022-01-02 00:00:00','2022-01-03 00:00:00');
/*!40000 ALTER TABLE `tb_shop` ENABLE KEYS */;
UNLOCK TABLES;
/*!50003 SET @saved_sql_mode       = @@sql_mode */ ;
/*!50003 SET sql_mode              = 'STRICT_TRANS_TABLES,NO_AUTO_CREATE_USER' */ ;
DELIMITER ;;
/*!50003 CREATE*/ /*!50017 DEFINER=`root`@`%`*/ /*!50003 TRIGGER tidy BEFORE INSERT ON tb_shop FOR EACH ROW BEGIN
  SET NEW.name = TRIM(NEW.name);
END */;;
DELIMITER ;
/*!50003 SET sql_mode              = @saved_sql_mode */ ;

DROP TABLE IF EXISTS `tb_shop_type`;
CREATE TABLE `tb_shop_type` (
  `id` bigint(20) unsigned NOT NULL AUTO_INCREMENT,
  `name` varchar(32) CHARACTER SET gbk DEFAULT NULL,
  `icon` varchar(255) DEFAULT NULL,
  `sort` int(3) unsigned DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8;

LOCK TABLES `tb_shop_type` WRITE;
INSERT INTO `tb_shop_type` VALUES (1,'小吃','/types/xc.png',1);
UNLOCK TABLES;

DROP TABLE IF EXISTS `tb_user`;
CREATE TABLE `tb_user` (
  `id` bigint(20) unsigned NOT NULL AUTO_INCREMENT,
  `email` varchar(64) DEFAULT NULL,
  `phone` varchar(11) NOT NULL,
  `password` varchar(128) DEFAULT '',
  `nick_name` varchar(32) DEFAULT '',
  `icon` varchar(255) DEFAULT '',
  `create_time` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`),
  UNIQUE KEY `phone` (`phone`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;

LOCK TABLES `tb_user` WRITE;
INSERT INTO `tb_user` VALUES (1,NULL,'13900000001','','小满🍜','','2021-12-31 23:30:00'),(2,NULL,'13900000002','','-- a\\b','','2022-01-01 01:00:00');
UNLOCK TABLES;
/*!40103 SET TIME_ZONE=@OLD_TIME_ZONE */;
/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;

-- Dump completed
