SET FOREIGN_KEY_CHECKS = 0;
CREATE TABLE `deliveries` (
  `webhook_id` varbinary(64) NOT NULL,
  `position` bigint NOT NULL,
  `queued_at` datetime(3) NOT NULL,
  `due_at` datetime(3) DEFAULT NULL,
  `attempts` int NOT NULL DEFAULT '0',
  `last_tried_at` datetime(3) DEFAULT NULL,
  `last_error` varchar(300) DEFAULT NULL,
  PRIMARY KEY (`webhook_id`,`position`),
  KEY `deliveries_due` (`webhook_id`,`due_at`),
  CONSTRAINT `deliveries_webhook` FOREIGN KEY (`webhook_id`) REFERENCES `webhooks` (`id`) ON DELETE CASCADE
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '1', '2026-12-25 20:42:55.546', '2026-12-25 20:43:03.520', '3', '2026-12-25 20:42:59.520', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '2', '2026-12-25 20:42:55.807', '2026-12-25 20:43:00.200', '2', '2026-12-25 20:42:58.200', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '3', '2026-12-25 20:42:56.581', '2026-12-25 20:43:00.200', '2', '2026-12-25 20:42:58.200', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '4', '2026-12-25 20:42:56.851', '2026-12-25 20:43:00.200', '2', '2026-12-25 20:42:58.200', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '5', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.520', '2', '2026-12-25 20:42:59.520', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '6', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.520', '2', '2026-12-25 20:42:59.520', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '7', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.521', '2', '2026-12-25 20:42:59.521', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '8', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.521', '2', '2026-12-25 20:42:59.521', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '9', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.521', '2', '2026-12-25 20:42:59.521', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '10', '2026-12-25 20:42:57.366', '2026-12-25 20:43:01.521', '2', '2026-12-25 20:42:59.521', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '11', '2026-12-25 20:42:57.631', '2026-12-25 20:43:01.521', '2', '2026-12-25 20:42:59.521', 'The receiver answered 404.');
INSERT INTO deliveries VALUES ('wh_c68085fdfdb7e734e2ee02e2', '12', '2026-12-25 20:42:59.968', '2026-12-25 20:42:59.968', '0', NULL, NULL);
CREATE TABLE `events` (
  `position` bigint NOT NULL,
  `order_seq` bigint NOT NULL,
  `type` varchar(16) CHARACTER SET ascii NOT NULL,
  `version` int NOT NULL,
  `status` varchar(20) CHARACTER SET ascii NOT NULL,
  `payment` varbinary(128) DEFAULT NULL,
  `occurred_at` datetime(3) NOT NULL,
  PRIMARY KEY (`position`),
  KEY `events_order` (`order_seq`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO events VALUES ('1', '1', 'CREATED', '1', 'AWAITING_PAYMENT', NULL, '2026-12-25 20:42:55.296');
INSERT INTO events VALUES ('2', '1', 'PAID', '2', 'PAID', 'txn-split', '2026-12-25 20:42:55.612');
INSERT INTO events VALUES ('3', '2', 'CREATED', '1', 'AWAITING_PAYMENT', NULL, '2026-12-25 20:42:56.446');
INSERT INTO events VALUES ('4', '2', 'PAID', '2', 'PAID', 'txn-line', '2026-12-25 20:42:56.624');
INSERT INTO events VALUES ('5', '3', 'CREATED', '1', 'AWAITING_PAYMENT', NULL, '2026-12-25 20:42:57.084');
INSERT INTO events VALUES ('6', '3', 'PAID', '2', 'PAID', 'txn-1', '2026-12-25 20:42:57.131');
INSERT INTO events VALUES ('7', '3', 'REFUND_DUE', '3', 'PAID', 'txn-2', '2026-12-25 20:42:57.166');
INSERT INTO events VALUES ('8', '4', 'CREATED', '1', 'AWAITING_PAYMENT', NULL, '2026-12-25 20:42:57.187');
INSERT INTO events VALUES ('9', '5', 'CREATED', '1', 'AWAITING_PAYMENT', NULL, '2026-12-25 20:42:57.187');
INSERT INTO events VALUES ('11', '4', 'CANCELLED', '2', 'CANCELLED', NULL, '2026-12-25 20:42:57.507');
INSERT INTO events VALUES ('12', '5', 'CANCELLED', '2', 'CANCELLED', NULL, '2026-12-25 20:42:59.652');
CREATE TABLE `feed_head` (
  `id` int NOT NULL,
  `position` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO feed_head VALUES ('1', '12');
CREATE TABLE `flyway_schema_history` (
  `installed_rank` int NOT NULL,
  `version` varchar(50) DEFAULT NULL,
  `description` varchar(200) NOT NULL,
  `type` varchar(20) NOT NULL,
  `script` varchar(1000) NOT NULL,
  `checksum` int DEFAULT NULL,
  `installed_by` varchar(100) NOT NULL,
  `installed_on` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
  `execution_time` int NOT NULL,
  `success` tinyint(1) NOT NULL,
  PRIMARY KEY (`installed_rank`),
  KEY `flyway_schema_history_s_idx` (`success`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO flyway_schema_history VALUES ('1', '1', 'orders', 'SQL', 'V1__orders.sql', '1043883664', 'seckill_orders', '2026-12-25 20:42:41', '121', '1');
INSERT INTO flyway_schema_history VALUES ('2', '2', 'payments feed and webhooks', 'SQL', 'V2__payments_feed_and_webhooks.sql', '2023989168', 'seckill_orders', '2026-12-25 20:42:42', '441', '1');
INSERT INTO flyway_schema_history VALUES ('3', '3', 'events by order', 'SQL', 'V3__events_by_order.sql', '-1725654598', 'seckill_orders', '2026-12-25 20:42:42', '56', '1');
CREATE TABLE `orders` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `id` varbinary(96) NOT NULL,
  `sale_id` varbinary(64) NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  `sku` varbinary(64) NOT NULL,
  `quantity` int NOT NULL,
  `unit_price` bigint NOT NULL,
  `currency` char(3) NOT NULL,
  `status` varchar(20) CHARACTER SET ascii NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `pay_by` datetime(3) DEFAULT NULL,
  `expires_at` datetime(3) DEFAULT NULL,
  `metadata` text NOT NULL,
  `test` tinyint(1) NOT NULL,
  `version` int NOT NULL DEFAULT '0',
  `decided_in` bigint DEFAULT NULL,
  `restocked` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`seq`),
  UNIQUE KEY `orders_id` (`id`),
  KEY `orders_sale` (`sale_id`),
  KEY `orders_buyer` (`buyer_id`),
  KEY `orders_status` (`status`),
  KEY `orders_expiry` (`expires_at`)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4;
INSERT INTO orders VALUES ('1', 'split_75e193546463a35620b82101', 'split', 'alice', 'shoe', '3', '100', 'CNY', 'PAID', '2026-12-25 20:42:54.728', '2027-12-25 20:42:55.296', NULL, '{}', '0', '2', '-2233792009354476892', '0');
INSERT INTO orders VALUES ('2', 'line_4f4192e005af3bdba165bb96', 'line', 'alice', 'shoe', '1', '100', 'CNY', 'PAID', '2026-12-25 20:42:56.283', '2027-12-25 20:42:56.446', NULL, '{}', '0', '2', '394183280534210160', '0');
INSERT INTO orders VALUES ('3', 'drop_c3ce7b71cfa5e508efcc1238', 'drop', 'alice', 'shoe', '1', '100', 'CNY', 'PAID', '2026-12-25 20:42:56.983', '2027-12-25 20:42:57.084', NULL, '{"city":"北京"}', '0', '3', '-2916933949831957811', '0');
INSERT INTO orders VALUES ('4', 'drop_1e736265212187bcf85ce3f1', 'drop', 'bob', 'shoe', '1', '100', 'CNY', 'CANCELLED', '2026-12-25 20:42:57.024', '2027-12-25 20:42:57.187', NULL, '{"city":"北京"}', '0', '2', '-763583260392677880', '0');
INSERT INTO orders VALUES ('5', 'drop_3e532d74a0e75078ca4296d9', 'drop', 'carol', 'shoe', '1', '100', 'CNY', 'CANCELLED', '2026-12-25 20:42:57.057', '2027-12-25 20:42:57.187', NULL, '{"city":"北京"}', '0', '2', '-763583260392677880', '0');
CREATE TABLE `payments` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `reference` varbinary(128) NOT NULL,
  `order_id` varbinary(96) NOT NULL,
  `sale_id` varbinary(64) NOT NULL,
  `amount` bigint NOT NULL,
  `currency` char(3) NOT NULL,
  `outcome` varchar(16) CHARACTER SET ascii NOT NULL,
  `reason` varchar(16) CHARACTER SET ascii DEFAULT NULL,
  `paid_at` datetime(3) DEFAULT NULL,
  `reported_at` datetime(3) NOT NULL,
  `reported_by` varchar(64) DEFAULT NULL,
  `refunded_at` datetime(3) DEFAULT NULL,
  `refunded_by` varchar(64) DEFAULT NULL,
  `test` tinyint(1) NOT NULL,
  PRIMARY KEY (`seq`),
  UNIQUE KEY `payments_reference` (`reference`),
  KEY `payments_order` (`order_id`),
  KEY `payments_sale` (`sale_id`),
  KEY `payments_outcome` (`outcome`)
) ENGINE=InnoDB AUTO_INCREMENT=5 DEFAULT CHARSET=utf8mb4;
INSERT INTO payments VALUES ('1', 'txn-split', 'split_75e193546463a35620b82101', 'split', '300', 'CNY', 'APPLIED', NULL, NULL, '2026-12-25 20:42:55.600', 'local', NULL, NULL, '0');
INSERT INTO payments VALUES ('2', 'txn-line', 'line_4f4192e005af3bdba165bb96', 'line', '100', 'CNY', 'APPLIED', NULL, NULL, '2026-12-25 20:42:56.621', 'local', NULL, NULL, '0');
INSERT INTO payments VALUES ('3', 'txn-1', 'drop_c3ce7b71cfa5e508efcc1238', 'drop', '100', 'CNY', 'APPLIED', NULL, NULL, '2026-12-25 20:42:57.129', 'local', NULL, NULL, '0');
INSERT INTO payments VALUES ('4', 'txn-2', 'drop_c3ce7b71cfa5e508efcc1238', 'drop', '100', 'CNY', 'REFUND_DUE', 'ALREADY_PAID', NULL, '2026-12-25 20:42:57.165', 'local', NULL, NULL, '0');
CREATE TABLE `pending_events` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `order_seq` bigint NOT NULL,
  `type` varchar(16) CHARACTER SET ascii NOT NULL,
  `version` int NOT NULL,
  `status` varchar(20) CHARACTER SET ascii NOT NULL,
  `payment` varbinary(128) DEFAULT NULL,
  `occurred_at` datetime(3) NOT NULL,
  PRIMARY KEY (`seq`)
) ENGINE=InnoDB AUTO_INCREMENT=13 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `pending_releases` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `order_id` varbinary(96) NOT NULL,
  `sale_id` varbinary(64) NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  `reason` varchar(16) CHARACTER SET ascii NOT NULL,
  PRIMARY KEY (`seq`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `webhooks` (
  `id` varbinary(64) NOT NULL,
  `url` varbinary(2000) NOT NULL,
  `secret` varchar(64) NOT NULL,
  `queued_to` bigint NOT NULL,
  `created_at` datetime(3) NOT NULL,
  `created_by` varchar(64) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `webhooks_url` (`url`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO webhooks VALUES ('wh_c68085fdfdb7e734e2ee02e2', 'http://127.0.0.1:42529/not-found', 'whsec_b25seSBmb3IgdGhlIHNhbXBsZQ==', '12', '2026-12-25 20:42:52.663', 'local');
