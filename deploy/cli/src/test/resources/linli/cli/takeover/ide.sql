# As an IDE generates it: no settings, named columns, and rows for a database that the file never creates.

create table tb_shop
(
    id          bigint unsigned auto_increment
        primary key,
    name        varchar(128)    not null comment '名称; 可重复',
    type_id     bigint unsigned not null references tb_shop_type (id),
    images      varchar(1024)   not null,
    area        varchar(128)    null,
    address     varchar(255)    not null,
    x           decimal(9, 6)   not null,
    y           decimal(9, 6)   not null,
    avg_price   bigint unsigned null,
    sold        int unsigned    not null,
    comments    int unsigned    not null,
    score       int unsigned    not null,
    open_hours  varchar(32)     null,
    create_time datetime        null,
    update_time datetime        null
)
    collate = utf8mb4_unicode_ci;

create index by_type
    on tb_shop (type_id);

INSERT INTO Dianping.tb_shop (name, id, type_id, images, area, address, x, y, avg_price, sold, comments, score, open_hours, create_time, update_time)
VALUES ('阿婆''s 面馆; 总店', 3, 1, '/imgs/a.jpg', null, '河坊街 1 号\r
二楼', 120.149192, 30.316078, 25, 4215, 12, 47, '10:00-22:00', '2022-01-02 08:00:00', '2022-01-03 08:00:00');

create table TB_SHOP_TYPE
(
    ID   int primary key,
    NAME text,
    ICON text,
    SORT int
);

INSERT INTO Dianping.tb_shop_type (id, name, icon, sort) VALUES (1, '小吃', '/types/xc.png', 1);;

create table tb_user
(
    id          bigint,
    phone       char(11),
    password    varchar(128) default '',
    nick_name   varchar(32),
    icon        varchar(255) default '',
    create_time timestamp
);

INSERT INTO Dianping.tb_user (id, phone, nick_name, create_time) VALUES (2, '13900000002', '-- a\\b', '2022-01-01 09:00:00');
INSERT INTO Dianping.tb_user (id, phone, nick_name, create_time) VALUES (1, '13900000001', '小满🍜', '2022-01-01 07:30:00')
