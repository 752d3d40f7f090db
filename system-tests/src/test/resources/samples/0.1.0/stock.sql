SET FOREIGN_KEY_CHECKS = 0;
CREATE TABLE `adjustments` (
  `sale_id` varbinary(64) NOT NULL,
  `sku` varbinary(64) NOT NULL,
  `idempotency_key` varbinary(128) NOT NULL,
  `delta` bigint NOT NULL,
  PRIMARY KEY (`sale_id`,`idempotency_key`,`sku`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO adjustments VALUES ('drop', 'shoe', '2175fddc-58e6-4210-8f42-366838676574', '1');
CREATE TABLE `answers` (
  `sale_id` varbinary(64) NOT NULL,
  `reporter` varbinary(64) NOT NULL,
  `answer` varbinary(32) NOT NULL,
  `times` bigint NOT NULL,
  PRIMARY KEY (`sale_id`,`reporter`,`answer`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO answers VALUES ('drop', '021e06ea-67e4-43bf-9667-7bc3ebf05623', 'ACCEPTED', '4');
INSERT INTO answers VALUES ('line', 'bade9a4f-f72c-45e9-9dc5-08ddc4eb0a0a', 'ACCEPTED', '1');
INSERT INTO answers VALUES ('line', 'bade9a4f-f72c-45e9-9dc5-08ddc4eb0a0a', 'JOINED', '3');
INSERT INTO answers VALUES ('split', '7b8359bc-367a-4e30-90bb-bd7c455f3556', 'ACCEPTED', '1');
CREATE TABLE `changes` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `changed_at` datetime(3) NOT NULL,
  `operator` varchar(64) NOT NULL,
  `action` varchar(32) NOT NULL,
  `subject` varbinary(64) NOT NULL,
  `reason` varchar(500) DEFAULT NULL,
  `detail` text,
  PRIMARY KEY (`seq`),
  KEY `changes_subject` (`subject`)
) ENGINE=InnoDB AUTO_INCREMENT=19 DEFAULT CHARSET=utf8mb4;
INSERT INTO changes VALUES ('1', '2026-12-25 20:42:49.873', 'local', 'product.created', 'demo-sneaker', NULL, NULL);
INSERT INTO changes VALUES ('2', '2026-12-25 20:42:50.009', 'local', 'sale.created', 'demo', NULL, NULL);
INSERT INTO changes VALUES ('3', '2026-12-25 20:42:50.091', 'local', 'product.created', 'demo-runner-41', NULL, NULL);
INSERT INTO changes VALUES ('4', '2026-12-25 20:42:50.126', 'local', 'product.created', 'demo-runner-42', NULL, NULL);
INSERT INTO changes VALUES ('5', '2026-12-25 20:42:50.174', 'local', 'product.created', 'demo-runner-43', NULL, NULL);
INSERT INTO changes VALUES ('6', '2026-12-25 20:42:50.234', 'local', 'sale.created', 'demo-line', NULL, NULL);
INSERT INTO changes VALUES ('7', '2026-12-25 20:42:52.858', 'local', 'product.created', 'shoe', NULL, NULL);
INSERT INTO changes VALUES ('8', '2026-12-25 20:42:53.130', 'local', 'list.uploaded', 'members', NULL, '8 buyers');
INSERT INTO changes VALUES ('9', '2026-12-25 20:42:53.175', 'local', 'list.buyer_added', 'blocked', NULL, 'mallory');
INSERT INTO changes VALUES ('10', '2026-12-25 20:42:53.217', 'local', 'sale.closing', 'demo', NULL, NULL);
INSERT INTO changes VALUES ('11', '2026-12-25 20:42:53.691', '(system)', 'sale.closed', 'demo', NULL, 'returned {"demo-sneaker":100}');
INSERT INTO changes VALUES ('12', '2026-12-25 20:42:53.799', 'local', 'sale.closing', 'demo-line', NULL, NULL);
INSERT INTO changes VALUES ('13', '2026-12-25 20:42:53.929', '(system)', 'sale.closed', 'demo-line', NULL, 'returned {"demo-runner-41":2,"demo-runner-42":2,"demo-runner-43":2}');
INSERT INTO changes VALUES ('14', '2026-12-25 20:42:54.175', 'local', 'sale.created', 'split', NULL, NULL);
INSERT INTO changes VALUES ('15', '2026-12-25 20:42:55.690', 'local', 'sale.created', 'line', NULL, NULL);
INSERT INTO changes VALUES ('16', '2026-12-25 20:42:56.674', 'local', 'sale.paused', 'line', 'lunch', NULL);
INSERT INTO changes VALUES ('17', '2026-12-25 20:42:56.730', 'local', 'sale.created', 'drop', NULL, NULL);
INSERT INTO changes VALUES ('18', '2026-12-25 20:42:56.760', 'local', 'sale.adjusted', 'drop', 'found one', 'shoe: +1');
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
INSERT INTO flyway_schema_history VALUES ('1', '1', 'products sales and ledger', 'SQL', 'V1__products_sales_and_ledger.sql', '1743866290', 'seckill_stock', '2026-12-25 20:42:42', '206', '1');
INSERT INTO flyway_schema_history VALUES ('2', '2', 'releases and running a sale', 'SQL', 'V2__releases_and_running_a_sale.sql', '-62091460', 'seckill_stock', '2026-12-25 20:42:42', '321', '1');
INSERT INTO flyway_schema_history VALUES ('3', '3', 'waiting lines and buyer lists', 'SQL', 'V3__waiting_lines_and_buyer_lists.sql', '-423214912', 'seckill_stock', '2026-12-25 20:42:42', '140', '1');
INSERT INTO flyway_schema_history VALUES ('4', '4', 'removed sales', 'SQL', 'V4__removed_sales.sql', '973976668', 'seckill_stock', '2026-12-25 20:42:43', '23', '1');
INSERT INTO flyway_schema_history VALUES ('5', '5', 'sale pictures', 'SQL', 'V5__sale_pictures.sql', '751671037', 'seckill_stock', '2026-12-25 20:42:43', '46', '1');
CREATE TABLE `holds` (
  `seq` bigint NOT NULL AUTO_INCREMENT,
  `order_id` varbinary(96) NOT NULL,
  `sale_id` varbinary(64) NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  `sku` varbinary(64) NOT NULL,
  `quantity` int NOT NULL,
  `unit_price` bigint NOT NULL,
  `generation` bigint NOT NULL,
  `state` varchar(16) NOT NULL,
  `reason` varchar(32) DEFAULT NULL,
  `purchased_at` datetime(3) NOT NULL,
  `release_number` bigint DEFAULT NULL,
  PRIMARY KEY (`seq`),
  UNIQUE KEY `holds_order` (`order_id`),
  KEY `holds_buyer` (`sale_id`,`buyer_id`)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4;
INSERT INTO holds VALUES ('1', 'split_75e193546463a35620b82101', 'split', 'alice', 'shoe', '3', '100', '1', 'HELD', NULL, '2026-12-25 20:42:54.728', NULL);
INSERT INTO holds VALUES ('2', 'line_4f4192e005af3bdba165bb96', 'line', 'alice', 'shoe', '1', '100', '1', 'HELD', NULL, '2026-12-25 20:42:56.283', NULL);
INSERT INTO holds VALUES ('3', 'drop_c3ce7b71cfa5e508efcc1238', 'drop', 'alice', 'shoe', '1', '100', '1', 'HELD', NULL, '2026-12-25 20:42:56.983', NULL);
INSERT INTO holds VALUES ('4', 'drop_3e532d74a0e75078ca4296d9', 'drop', 'carol', 'shoe', '1', '100', '1', 'HELD', NULL, '2026-12-25 20:42:57.057', NULL);
INSERT INTO holds VALUES ('5', 'drop_c7af6f750d0d8457e8bccac1', 'drop', 'dave', 'shoe', '1', '100', '1', 'HELD', NULL, '2026-12-25 20:42:57.096', NULL);
INSERT INTO holds VALUES ('6', 'drop_1e736265212187bcf85ce3f1', 'drop', 'bob', 'shoe', '1', '100', '1', 'ABANDONED', NULL, '2026-12-25 20:42:57.024', '1');
CREATE TABLE `list_changes` (
  `version` bigint NOT NULL,
  `number` bigint NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  `added` tinyint(1) NOT NULL,
  PRIMARY KEY (`version`,`number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO list_changes VALUES ('1', '1', 'mallory', '1');
CREATE TABLE `list_members` (
  `version` bigint NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  PRIMARY KEY (`version`,`buyer_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO list_members VALUES ('1', 'mallory');
INSERT INTO list_members VALUES ('2', 'alice');
INSERT INTO list_members VALUES ('2', 'bob');
INSERT INTO list_members VALUES ('2', 'carol');
INSERT INTO list_members VALUES ('2', 'dave');
INSERT INTO list_members VALUES ('2', 'erin');
INSERT INTO list_members VALUES ('2', 'frank');
INSERT INTO list_members VALUES ('2', 'gina');
INSERT INTO list_members VALUES ('2', 'mallory');
CREATE TABLE `list_versions` (
  `version` bigint NOT NULL AUTO_INCREMENT,
  `keep_until` datetime(3) NOT NULL,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
INSERT INTO list_versions VALUES ('1', '2000-01-01 00:00:00.000');
INSERT INTO list_versions VALUES ('2', '2026-12-25 21:42:53.111');
CREATE TABLE `lists` (
  `name` varbinary(64) NOT NULL,
  `version` bigint NOT NULL,
  `size` bigint NOT NULL,
  `changes` bigint NOT NULL DEFAULT '0',
  `loaded_version` bigint NOT NULL DEFAULT '0',
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO lists VALUES ('blocked', '1', '1', '1', '1');
INSERT INTO lists VALUES ('members', '2', '8', '0', '2');
CREATE TABLE `products` (
  `sku` varbinary(64) NOT NULL,
  `name` varchar(200) NOT NULL,
  `list_price` bigint NOT NULL,
  `initial_stock` bigint NOT NULL,
  `stock` bigint NOT NULL,
  `available` bigint NOT NULL,
  PRIMARY KEY (`sku`),
  CONSTRAINT `products_available` CHECK ((`available` between 0 and `stock`))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO products VALUES ('demo-runner-41', 'Size 41', '18900', '2', '2', '2');
INSERT INTO products VALUES ('demo-runner-42', 'Size 42', '18900', '2', '2', '2');
INSERT INTO products VALUES ('demo-runner-43', 'Size 43', '18900', '2', '2', '2');
INSERT INTO products VALUES ('demo-sneaker', 'Demo sneaker', '12900', '100', '100', '100');
INSERT INTO products VALUES ('shoe', '跑鞋', '200', '100', '100', '84');
CREATE TABLE `releases` (
  `sale_id` varbinary(64) NOT NULL,
  `number` bigint NOT NULL,
  `order_id` varbinary(96) NOT NULL,
  `buyer_id` varbinary(512) NOT NULL,
  `state` varchar(16) NOT NULL,
  PRIMARY KEY (`sale_id`,`number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO releases VALUES ('drop', '1', 'drop_1e736265212187bcf85ce3f1', 'bob', 'ABANDONED');
CREATE TABLE `removed_sales` (
  `id` varbinary(64) NOT NULL,
  `last_generation` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
CREATE TABLE `sale_items` (
  `sale_id` varbinary(64) NOT NULL,
  `sku` varbinary(64) NOT NULL,
  `position` int NOT NULL,
  `price` bigint NOT NULL,
  `stock` int NOT NULL,
  `taken` int NOT NULL DEFAULT '0',
  `returned` int NOT NULL DEFAULT '0',
  PRIMARY KEY (`sale_id`,`sku`),
  KEY `sale_items_product` (`sku`),
  CONSTRAINT `sale_items_product` FOREIGN KEY (`sku`) REFERENCES `products` (`sku`),
  CONSTRAINT `sale_items_sale` FOREIGN KEY (`sale_id`) REFERENCES `sales` (`id`),
  CONSTRAINT `sale_items_never_oversold` CHECK ((`taken` between 0 and `stock`)),
  CONSTRAINT `sale_items_returned` CHECK ((`returned` between 0 and (`stock` - `taken`)))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO sale_items VALUES ('demo', 'demo-sneaker', '0', '9900', '100', '0', '100');
INSERT INTO sale_items VALUES ('demo-line', 'demo-runner-41', '0', '14900', '2', '0', '2');
INSERT INTO sale_items VALUES ('demo-line', 'demo-runner-42', '1', '14900', '2', '0', '2');
INSERT INTO sale_items VALUES ('demo-line', 'demo-runner-43', '2', '14900', '2', '0', '2');
INSERT INTO sale_items VALUES ('drop', 'shoe', '0', '100', '10', '3', '0');
INSERT INTO sale_items VALUES ('line', 'shoe', '0', '100', '2', '1', '0');
INSERT INTO sale_items VALUES ('split', 'shoe', '0', '100', '4', '3', '0');
CREATE TABLE `sale_requests` (
  `sale_id` varbinary(64) NOT NULL,
  `body` mediumblob NOT NULL,
  PRIMARY KEY (`sale_id`),
  CONSTRAINT `sale_requests_sale` FOREIGN KEY (`sale_id`) REFERENCES `sales` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb3;
INSERT INTO sale_requests VALUES ('demo', '{"id": "demo", "title": "Demo drop", "currency": "USD", "test": true,\n "items": [{"sku": "demo-sneaker", "price": 9900, "stock": 100}]}');
INSERT INTO sale_requests VALUES ('demo-line', '{"id": "demo-line", "title": "Demo runner, six pairs only", "mode": "QUEUE", "currency": "USD", "test": true,\n "tokenSeconds": 60, "paymentSeconds": 120, "challenge": "ALWAYS",\n "items": [{"sku": "demo-runner-41", "price": 14900}, {"sku": "demo-runner-42", "price": 14900},\n           {"sku": "demo-runner-43", "price": 14900}]}');
INSERT INTO sale_requests VALUES ('drop', '{"id": "drop", "title": "秒杀", "currency": "CNY", "paymentSeconds": 31536000, "audience": "members", "items": [{"sku": "shoe", "price": 100, "stock": 9}]}');
INSERT INTO sale_requests VALUES ('line', '{"id": "line", "title": "秒杀", "currency": "CNY", "paymentSeconds": 31536000, "mode": "QUEUE", "tokenSeconds": 3600, "items": [{"sku": "shoe", "price": 100, "stock": 2}]}');
INSERT INTO sale_requests VALUES ('split', '{"id": "split", "title": "秒杀", "currency": "CNY", "paymentSeconds": 31536000, "shards": 2, "limitPerBuyer": 3, "items": [{"sku": "shoe", "price": 100, "stock": 4}]}');
CREATE TABLE `sales` (
  `id` varbinary(64) NOT NULL,
  `title` varchar(200) NOT NULL,
  `mode` varchar(16) NOT NULL,
  `currency` char(3) NOT NULL,
  `starts_at` datetime(3) NOT NULL,
  `ends_at` datetime(3) DEFAULT NULL,
  `limit_per_buyer` int NOT NULL,
  `abandon_limit` int NOT NULL,
  `payment_seconds` int NOT NULL,
  `grace_seconds` int NOT NULL,
  `token_seconds` int NOT NULL,
  `queue_factor` int NOT NULL,
  `shards` int NOT NULL,
  `challenge` varchar(16) NOT NULL,
  `test` tinyint(1) NOT NULL,
  `order_key` char(64) NOT NULL,
  `last_generation` bigint NOT NULL DEFAULT '0',
  `generation` bigint NOT NULL DEFAULT '0',
  `created_at` datetime(3) NOT NULL,
  `version` bigint NOT NULL DEFAULT '1',
  `phase` varchar(16) NOT NULL DEFAULT 'RUNNING',
  `decided` bigint NOT NULL DEFAULT '0',
  `releases` bigint NOT NULL DEFAULT '0',
  `snapshot_generation` bigint NOT NULL DEFAULT '0',
  `stale_generation` bigint NOT NULL DEFAULT '0',
  `requested_generation` bigint NOT NULL DEFAULT '0',
  `audience` varbinary(64) DEFAULT NULL,
  `draw_seed` char(64) DEFAULT NULL,
  `image_url` varchar(2000) CHARACTER SET ascii DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `sales_phase` (`phase`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4;
INSERT INTO sales VALUES ('demo', 'Demo drop', 'INSTANT', 'USD', '2026-12-25 20:42:50.002', NULL, '1', '3', '900', '30', '120', '10', '1', 'NEVER', '1', '38cd1c29aaae87c2cd518d684daa4d7b2bc928e6bee28a6ca781858e5c2116d6', '1', '1', '2026-12-25 20:42:50.002', '3', 'CLOSED', '0', '0', '1', '0', '0', NULL, NULL, NULL);
INSERT INTO sales VALUES ('demo-line', 'Demo runner, six pairs only', 'QUEUE', 'USD', '2026-12-25 20:42:50.224', NULL, '1', '3', '120', '30', '60', '10', '1', 'ALWAYS', '1', 'ce4b77499853d658dd38f293e42bc4b0085624c56a284217d4b92f28e3850fd0', '1', '1', '2026-12-25 20:42:50.224', '3', 'CLOSED', '0', '0', '1', '0', '0', NULL, 'c8b7329ffe0d405384253f53de6be45975dac7313e64761f03354eb2b8046141', NULL);
INSERT INTO sales VALUES ('drop', '秒杀', 'INSTANT', 'CNY', '2026-12-25 20:42:56.726', NULL, '1', '3', '31536000', '30', '120', '10', '1', 'NEVER', '0', '27a435d836d9f34ed95d863550657ccd0f79bdc11de41ba4607cc73f001d14b3', '1', '1', '2026-12-25 20:42:56.726', '2', 'RUNNING', '4', '1', '1', '0', '0', 'members', NULL, NULL);
INSERT INTO sales VALUES ('line', '秒杀', 'QUEUE', 'CNY', '2026-12-25 20:42:55.681', NULL, '1', '3', '31536000', '30', '3600', '10', '1', 'NEVER', '0', 'acac80bcbf157c71f7d275386510560691081935dfc7995e66d98562a461f372', '1', '1', '2026-12-25 20:42:55.681', '2', 'PAUSED', '1', '0', '1', '0', '0', NULL, 'd211bb417dd14a6c0df876416f5ba219d6324f30b984e8c4f1d49926c870c7cf', NULL);
INSERT INTO sales VALUES ('split', '秒杀', 'INSTANT', 'CNY', '2026-12-25 20:42:54.169', NULL, '3', '3', '31536000', '30', '120', '10', '2', 'NEVER', '0', '3a2306d1d1216757a105bece420de42408cb5ad129dff73460cb79b736c7b56a', '1', '1', '2026-12-25 20:42:54.169', '1', 'RUNNING', '1', '0', '1', '0', '0', NULL, NULL, NULL);
