BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL);
INSERT INTO "alembic_version" VALUES('e43177bfe90b');
CREATE TABLE assignment (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	duedate DATETIME, 
	course_id VARCHAR(128) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (name), 
	FOREIGN KEY(course_id) REFERENCES course (id)
);
INSERT INTO "assignment" VALUES('b55d3da950ff4cdeabcd34560f1d39e0','week01','2020-01-15 22:59:00.000000','theory');
INSERT INTO "assignment" VALUES('aa09688e76f04c16ab5d8351227a6694','week02','2020-01-22 22:59:00.000000','theory');
INSERT INTO "assignment" VALUES('ec37243fe6d945b5a3d8399f76def1e0','final',NULL,'theory');
CREATE TABLE base_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	notebook_id VARCHAR(32) NOT NULL, 
	type VARCHAR(50), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id, type), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "base_cell" VALUES('9921df8d32f04bf3ae1e1c5e0936066a','q1-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('e94900664cc14210a1c6f5015b1c820e','q2-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('247d0fdad89d4360a76b4cfbf49d1b2a','q3-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('33e946da258f469c9a450a7c639280b3','q4-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('7e6456bf6b5a4e9f89a14ce38c545584','q5-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('35ebe37b60424f20a391c81ac6ed3429','q6','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('54ce1516a28e480aaffb95f46d533fd2','q7-test','76a2957c5f0d4a79a1724944603f7153','GradeCell');
INSERT INTO "base_cell" VALUES('9d0ee07dfd07419681223aacfeec6793','student','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('67dacb810c064e178c5d1e1927eb1f4c','q1','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('87b77f015d3e44638a9e6859110c2112','q2','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('b84ccc7aebad46ffb6b8a904ce3243bf','q3','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('0c436cf96c8149a0bad734ce1509eeb3','q4','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('9579a3f73e484758b73f07f17ac383c8','q5','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('1ca329e6cb2847ea8d41c1296ba6c3a9','q6','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('9daa97719c354470bbccfad2754879ae','q7','76a2957c5f0d4a79a1724944603f7153','SolutionCell');
INSERT INTO "base_cell" VALUES('805480c4506a463ea07923abfd578606','q1-test','026998df0840483f8864496f7d753090','GradeCell');
INSERT INTO "base_cell" VALUES('02cc5eae50e648d4b7a8b3dc45825b13','student','026998df0840483f8864496f7d753090','SolutionCell');
INSERT INTO "base_cell" VALUES('8ab0a9624b4e4f16b0e29f8453769b85','q1','026998df0840483f8864496f7d753090','SolutionCell');
INSERT INTO "base_cell" VALUES('faf4689a36564633bf7b14cc7eab80af','q1-test','5d6029471c794a258c47dc1b0a2a3106','GradeCell');
INSERT INTO "base_cell" VALUES('ac94e29ee8fc4c6f8b31a64ba4cc2481','q2','5d6029471c794a258c47dc1b0a2a3106','GradeCell');
INSERT INTO "base_cell" VALUES('90df0b18f1894455b897b4f489a08342','student','5d6029471c794a258c47dc1b0a2a3106','SolutionCell');
INSERT INTO "base_cell" VALUES('b673859027074d309103da4b12596949','q1','5d6029471c794a258c47dc1b0a2a3106','SolutionCell');
INSERT INTO "base_cell" VALUES('3d0053e576c64e2592b92c3e718e0ab8','q2','5d6029471c794a258c47dc1b0a2a3106','SolutionCell');
CREATE TABLE comment (
	id VARCHAR(32) NOT NULL, 
	notebook_id VARCHAR(32), 
	cell_id VARCHAR(32), 
	auto_comment TEXT, 
	manual_comment TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (cell_id, notebook_id), 
	FOREIGN KEY(notebook_id) REFERENCES submitted_notebook (id), 
	FOREIGN KEY(cell_id) REFERENCES base_cell (id)
);
INSERT INTO "comment" VALUES('7aede17ec8f2448db774083c5e1ca0b6','0dea233d78b04f8a97dc447db505acea','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('3b1d9f44a36245bdb5c9d628d1012e5b','0dea233d78b04f8a97dc447db505acea','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('22733146d9a443c4843cedba06bd76a6','0dea233d78b04f8a97dc447db505acea','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('2bdf32dcb40543469cd1297347864eaf','0dea233d78b04f8a97dc447db505acea','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('5f883662345d40b7b423fd27488cab2f','0dea233d78b04f8a97dc447db505acea','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('97e83a8508f348ea8b1bd5c7e6a33636','0dea233d78b04f8a97dc447db505acea','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('6431241e990a4e928f225d762035e8af','0dea233d78b04f8a97dc447db505acea','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('fd6fe5b879364ce4ad1bf6ccf1c2b1c1','0dea233d78b04f8a97dc447db505acea','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('ab988a1ba1b94b96a5dac39ecde51bbb','c73f0c43de6a4c4586726878172fef4b','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('11b4797b54dc443b955d4a3a437a8554','c73f0c43de6a4c4586726878172fef4b','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('c9df30e85cb840d2aeb6a0ebc8819cbd','c73f0c43de6a4c4586726878172fef4b','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('50e619f840134d52acd3944bb40dcbaa','c73f0c43de6a4c4586726878172fef4b','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('4e708eb4c1d74c42af5e4d337d92caba','c73f0c43de6a4c4586726878172fef4b','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('b9a3fcc442ad4672ad2bf737f4dd6673','c73f0c43de6a4c4586726878172fef4b','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('96e11bfde3ae403e876384142be8e294','c73f0c43de6a4c4586726878172fef4b','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('1c7c5561ab40445b8cab7ab6af602bbe','c73f0c43de6a4c4586726878172fef4b','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('0777101c3d4b4e5eb54fc9560db00299','9ecfa74d51484426b7425416ab06373e','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('db4ef7f3b440451987362cd066941844','9ecfa74d51484426b7425416ab06373e','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('b543c91d5721440ab50bc3b25dd9aa45','9ecfa74d51484426b7425416ab06373e','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('3eeee445833444fd8d696a4435adfc83','9ecfa74d51484426b7425416ab06373e','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('c873560e4a4c46c6b45c71d1dabaf014','9ecfa74d51484426b7425416ab06373e','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('130e9c8347ce488989f83642fe497ca2','9ecfa74d51484426b7425416ab06373e','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('e206179b91844475b689e383308a44ba','9ecfa74d51484426b7425416ab06373e','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('f9c67a6426a64d329d2872e8ee93b26f','9ecfa74d51484426b7425416ab06373e','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('370428f66a2b466a9c24122b5cff511f','6e8a9e0b352b42d7b596ef8f1a11ab03','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('9afe000d77bb4d01a1faf3d8a5488873','6e8a9e0b352b42d7b596ef8f1a11ab03','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('78a6f2461a66416294fb7563527cbdde','6e8a9e0b352b42d7b596ef8f1a11ab03','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('e0e18123fe414c1392348b32f2d9a12c','6e8a9e0b352b42d7b596ef8f1a11ab03','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('10800878203d4bd88cf70c834af540cf','6e8a9e0b352b42d7b596ef8f1a11ab03','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('7fd1addde0614556bdc6a922ed8db7cf','6e8a9e0b352b42d7b596ef8f1a11ab03','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('e378616164174fc99f8dc1b1ef0f692d','6e8a9e0b352b42d7b596ef8f1a11ab03','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,'Neat, with $2^4$ cases.');
INSERT INTO "comment" VALUES('7aa55e1ed7fa420b9d44db3980350830','6e8a9e0b352b42d7b596ef8f1a11ab03','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('11354610de9e4a11a879f03bbeb70634','2088f158f78342459d190d9b8305591d','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('a7af0e48a2b54ebe972cd43814c06ac3','2088f158f78342459d190d9b8305591d','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('2a855907da4647a8b37a7d76418aca21','2088f158f78342459d190d9b8305591d','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('ccb73ac487274c62bcc03aab6988e765','2088f158f78342459d190d9b8305591d','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('0b6afbcd0e0949949ddfab8edf8d0c99','2088f158f78342459d190d9b8305591d','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('43d91dd59e114c32aaccd4ecd4679f44','2088f158f78342459d190d9b8305591d','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('5860507973d0498db053e4d11e8b51b7','2088f158f78342459d190d9b8305591d','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('f9be53003f6e476facf4e4e28f8045ad','2088f158f78342459d190d9b8305591d','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('dc91289db1654d27a9b28cb4c3513ce6','4ae8f0c506a04cec816f9b4eb20df76c','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('8dfdd37117234cfbad84930c59a93b1e','4ae8f0c506a04cec816f9b4eb20df76c','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('f6bb8ec1a6cc4fd9ab326911d9ec7ce0','4ae8f0c506a04cec816f9b4eb20df76c','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('746743a1acab43d4a1f17fad0a3bd00f','4ae8f0c506a04cec816f9b4eb20df76c','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('0875a8fe08fd418fb7af9119c3141d73','4ae8f0c506a04cec816f9b4eb20df76c','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('67b53ac35c4d453e94725ed1c6cbb508','4ae8f0c506a04cec816f9b4eb20df76c','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('055bcf9acd9241da8b40c9d3969ce053','4ae8f0c506a04cec816f9b4eb20df76c','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('584898b68e3746e2b2227187685c75ee','4ae8f0c506a04cec816f9b4eb20df76c','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('2d920e2cfb974eaf8e7833104586a736','8f06bb012f0a4bb7a97fd767bfb03c6a','9d0ee07dfd07419681223aacfeec6793',NULL,NULL);
INSERT INTO "comment" VALUES('f30faa0917d442329cca2c318e6b17cb','8f06bb012f0a4bb7a97fd767bfb03c6a','67dacb810c064e178c5d1e1927eb1f4c',NULL,NULL);
INSERT INTO "comment" VALUES('177733c60d564175b44474d124067dc6','8f06bb012f0a4bb7a97fd767bfb03c6a','87b77f015d3e44638a9e6859110c2112',NULL,NULL);
INSERT INTO "comment" VALUES('cdf3d2a08ea44fe9bad7f1ee8643c519','8f06bb012f0a4bb7a97fd767bfb03c6a','b84ccc7aebad46ffb6b8a904ce3243bf',NULL,NULL);
INSERT INTO "comment" VALUES('77d60a9b00de412a8b6b49d43ac160e9','8f06bb012f0a4bb7a97fd767bfb03c6a','0c436cf96c8149a0bad734ce1509eeb3',NULL,NULL);
INSERT INTO "comment" VALUES('730249f3e55040ff8701101857fe30cd','8f06bb012f0a4bb7a97fd767bfb03c6a','9579a3f73e484758b73f07f17ac383c8',NULL,NULL);
INSERT INTO "comment" VALUES('11f9d08b959c4968af01f48215d8a36a','8f06bb012f0a4bb7a97fd767bfb03c6a','1ca329e6cb2847ea8d41c1296ba6c3a9',NULL,NULL);
INSERT INTO "comment" VALUES('5ce52a575c5b49da8665b0f62f0a0f1e','8f06bb012f0a4bb7a97fd767bfb03c6a','9daa97719c354470bbccfad2754879ae',NULL,NULL);
INSERT INTO "comment" VALUES('9838af084bad441c9d4a5642f119dc06','09a4c6b9e744413096ea249534b6e7a0','02cc5eae50e648d4b7a8b3dc45825b13',NULL,NULL);
INSERT INTO "comment" VALUES('1751e5b9049b4edcb87bf3205721759d','09a4c6b9e744413096ea249534b6e7a0','8ab0a9624b4e4f16b0e29f8453769b85',NULL,NULL);
INSERT INTO "comment" VALUES('461c2bfd434a41e79a2fae89681abbd8','f2a381bc94e24267881af2603c775b48','90df0b18f1894455b897b4f489a08342',NULL,NULL);
INSERT INTO "comment" VALUES('ecd21b823ce448d99bb66350769926c8','f2a381bc94e24267881af2603c775b48','b673859027074d309103da4b12596949',NULL,NULL);
INSERT INTO "comment" VALUES('faa4f2adbeed415195e5fc1b431d0bc3','f2a381bc94e24267881af2603c775b48','3d0053e576c64e2592b92c3e718e0ab8',NULL,NULL);
INSERT INTO "comment" VALUES('65df2b096408432f8c5f68bba0276149','5183eb6d4e93470ebcb6a7ab9e750cf4','90df0b18f1894455b897b4f489a08342',NULL,NULL);
INSERT INTO "comment" VALUES('852aaf4bcce04b61885bb8f20feb035d','5183eb6d4e93470ebcb6a7ab9e750cf4','b673859027074d309103da4b12596949',NULL,NULL);
INSERT INTO "comment" VALUES('09f9edf1921c4e8c90e38b418c2c522e','5183eb6d4e93470ebcb6a7ab9e750cf4','3d0053e576c64e2592b92c3e718e0ab8',NULL,NULL);
CREATE TABLE course (
	id VARCHAR(128) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (id)
);
INSERT INTO "course" VALUES('theory');
INSERT INTO "course" VALUES('default_course');
CREATE TABLE grade (
	id VARCHAR(32) NOT NULL, 
	notebook_id VARCHAR(32), 
	cell_id VARCHAR(32), 
	auto_score FLOAT, 
	manual_score FLOAT, 
	extra_credit FLOAT, 
	needs_manual_grade BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (cell_id, notebook_id), 
	FOREIGN KEY(notebook_id) REFERENCES submitted_notebook (id), 
	FOREIGN KEY(cell_id) REFERENCES base_cell (id)
);
INSERT INTO "grade" VALUES('87dda9b22ca5478ca8d83f3f672a8a5d','0dea233d78b04f8a97dc447db505acea','9921df8d32f04bf3ae1e1c5e0936066a',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('530c95e9ab344c14bbdcca774eab38d8','0dea233d78b04f8a97dc447db505acea','e94900664cc14210a1c6f5015b1c820e',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('308990fcf2e845dc94d91d809c595a0f','0dea233d78b04f8a97dc447db505acea','247d0fdad89d4360a76b4cfbf49d1b2a',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e965a4e8d6a44b8ebcbd20823337997b','0dea233d78b04f8a97dc447db505acea','33e946da258f469c9a450a7c639280b3',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('aa1bf3a1df3746b1ba9037f2e05f42b6','0dea233d78b04f8a97dc447db505acea','7e6456bf6b5a4e9f89a14ce38c545584',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('1ba2dba708964655be556b064d6b4bf5','0dea233d78b04f8a97dc447db505acea','35ebe37b60424f20a391c81ac6ed3429',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('42fd66db677b483ca0d19b1089248707','0dea233d78b04f8a97dc447db505acea','54ce1516a28e480aaffb95f46d533fd2',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3e4c884e42b1456ea16ca0a16b8cb813','c73f0c43de6a4c4586726878172fef4b','9921df8d32f04bf3ae1e1c5e0936066a',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('499c861d54d44955b4e2a8d220f8930d','c73f0c43de6a4c4586726878172fef4b','e94900664cc14210a1c6f5015b1c820e',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9de5017cf8614ff698c7819085715047','c73f0c43de6a4c4586726878172fef4b','247d0fdad89d4360a76b4cfbf49d1b2a',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('ac418be92fe34550adfc9523240123da','c73f0c43de6a4c4586726878172fef4b','33e946da258f469c9a450a7c639280b3',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('28a6e639c739454ab102b94c6f62b863','c73f0c43de6a4c4586726878172fef4b','7e6456bf6b5a4e9f89a14ce38c545584',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7d7bbbfcbf9b455bacf3e7f945922836','c73f0c43de6a4c4586726878172fef4b','35ebe37b60424f20a391c81ac6ed3429',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('34842a70ae8b4ac5a2f2880dfe09f3c7','c73f0c43de6a4c4586726878172fef4b','54ce1516a28e480aaffb95f46d533fd2',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('af8a5d25017a4342990e6eef4f254342','9ecfa74d51484426b7425416ab06373e','9921df8d32f04bf3ae1e1c5e0936066a',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('1cfa2921f73543e0aea3294a72fc2953','9ecfa74d51484426b7425416ab06373e','e94900664cc14210a1c6f5015b1c820e',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8fbf6f1ea54b45d8975b4dcae8cca643','9ecfa74d51484426b7425416ab06373e','247d0fdad89d4360a76b4cfbf49d1b2a',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('a27231e044c4498d832dfa9232426061','9ecfa74d51484426b7425416ab06373e','33e946da258f469c9a450a7c639280b3',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f3e845fb4812487a8382b5bcc3a32b21','9ecfa74d51484426b7425416ab06373e','7e6456bf6b5a4e9f89a14ce38c545584',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('35f90b65b6ab4e14ad7760620ae6ae6a','9ecfa74d51484426b7425416ab06373e','35ebe37b60424f20a391c81ac6ed3429',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('69e40d2671e1465c9d595778c9dac8ad','9ecfa74d51484426b7425416ab06373e','54ce1516a28e480aaffb95f46d533fd2',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('ff94b4fa31134bcfa763abad839057a6','6e8a9e0b352b42d7b596ef8f1a11ab03','9921df8d32f04bf3ae1e1c5e0936066a',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0930f62a76cf42da8e93fb477cebe217','6e8a9e0b352b42d7b596ef8f1a11ab03','e94900664cc14210a1c6f5015b1c820e',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('93998ffcebea40d9b7af33ea456d1a72','6e8a9e0b352b42d7b596ef8f1a11ab03','247d0fdad89d4360a76b4cfbf49d1b2a',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('fa797a6d83a541f3954a786a5faefc86','6e8a9e0b352b42d7b596ef8f1a11ab03','33e946da258f469c9a450a7c639280b3',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8557fba117634f97bd8f61e079489c90','6e8a9e0b352b42d7b596ef8f1a11ab03','7e6456bf6b5a4e9f89a14ce38c545584',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8024d41f03eb47029248341319fb4854','6e8a9e0b352b42d7b596ef8f1a11ab03','35ebe37b60424f20a391c81ac6ed3429',NULL,4.0,NULL,0);
INSERT INTO "grade" VALUES('57970ab72e2a4b4b99d0085f8346ea91','6e8a9e0b352b42d7b596ef8f1a11ab03','54ce1516a28e480aaffb95f46d533fd2',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('fabb16b1a570464c918d66d0825e90b8','2088f158f78342459d190d9b8305591d','9921df8d32f04bf3ae1e1c5e0936066a',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c9172c79a23846db885c5b1ea2442b3f','2088f158f78342459d190d9b8305591d','e94900664cc14210a1c6f5015b1c820e',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d488a22951814bc283656ba44c0feec0','2088f158f78342459d190d9b8305591d','247d0fdad89d4360a76b4cfbf49d1b2a',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('35fcd137a9dc43af9e2df375babc4969','2088f158f78342459d190d9b8305591d','33e946da258f469c9a450a7c639280b3',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c9d2a07038f44d65bd66c5c44f259e13','2088f158f78342459d190d9b8305591d','7e6456bf6b5a4e9f89a14ce38c545584',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0762e95636664b99b20c08d33eafd56b','2088f158f78342459d190d9b8305591d','35ebe37b60424f20a391c81ac6ed3429',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('bb008d4a33434256a5a25cb4e1d37624','2088f158f78342459d190d9b8305591d','54ce1516a28e480aaffb95f46d533fd2',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('43749ea6ff914389b892b00a2aba0bfa','4ae8f0c506a04cec816f9b4eb20df76c','9921df8d32f04bf3ae1e1c5e0936066a',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3957074a28bb4466ac6c47a8ccba4700','4ae8f0c506a04cec816f9b4eb20df76c','e94900664cc14210a1c6f5015b1c820e',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('462c489c010c42c48fe06f439b3e09cc','4ae8f0c506a04cec816f9b4eb20df76c','247d0fdad89d4360a76b4cfbf49d1b2a',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('cef23952260b4b50890e06409577c3f0','4ae8f0c506a04cec816f9b4eb20df76c','33e946da258f469c9a450a7c639280b3',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9daf12cab0254afeae5c8a4360a22f5f','4ae8f0c506a04cec816f9b4eb20df76c','7e6456bf6b5a4e9f89a14ce38c545584',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0cdaeb12d1794b99a928be076debedb0','4ae8f0c506a04cec816f9b4eb20df76c','35ebe37b60424f20a391c81ac6ed3429',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('661cfc5aa56047dd8ac03024e8bbdd58','4ae8f0c506a04cec816f9b4eb20df76c','54ce1516a28e480aaffb95f46d533fd2',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b23bfe5c298f48d19c3aa8c5608f9a23','8f06bb012f0a4bb7a97fd767bfb03c6a','9921df8d32f04bf3ae1e1c5e0936066a',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('ab40d86478154a40b55f67e96f61544a','8f06bb012f0a4bb7a97fd767bfb03c6a','e94900664cc14210a1c6f5015b1c820e',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('38e8263f26bc4542bb846a954be11f5f','8f06bb012f0a4bb7a97fd767bfb03c6a','247d0fdad89d4360a76b4cfbf49d1b2a',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('73a1bbfcff4a482c9bf7eff740406276','8f06bb012f0a4bb7a97fd767bfb03c6a','33e946da258f469c9a450a7c639280b3',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('ed1e08b6359b4afd873b106b27cd58d4','8f06bb012f0a4bb7a97fd767bfb03c6a','7e6456bf6b5a4e9f89a14ce38c545584',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0ee6974ce66040aba873232d6dc07eb6','8f06bb012f0a4bb7a97fd767bfb03c6a','35ebe37b60424f20a391c81ac6ed3429',NULL,1.0,NULL,0);
INSERT INTO "grade" VALUES('8d1449df48c44cb2916c1b68d7341495','8f06bb012f0a4bb7a97fd767bfb03c6a','54ce1516a28e480aaffb95f46d533fd2',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('dd77d04503cf40e6a1b46eb78ed2bd8d','09a4c6b9e744413096ea249534b6e7a0','805480c4506a463ea07923abfd578606',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9cbe210c91da4560959376630242203a','f2a381bc94e24267881af2603c775b48','faf4689a36564633bf7b14cc7eab80af',NULL,2.0,NULL,0);
INSERT INTO "grade" VALUES('575e6bac41154bc591031cefb429773c','f2a381bc94e24267881af2603c775b48','ac94e29ee8fc4c6f8b31a64ba4cc2481',NULL,0.0,NULL,0);
INSERT INTO "grade" VALUES('c083918dd0df4e41868b887508221d76','5183eb6d4e93470ebcb6a7ab9e750cf4','faf4689a36564633bf7b14cc7eab80af',NULL,6.0,NULL,0);
INSERT INTO "grade" VALUES('3ec4f421a7744fa9b437fc97e85bd3cb','5183eb6d4e93470ebcb6a7ab9e750cf4','ac94e29ee8fc4c6f8b31a64ba4cc2481',NULL,3.5,NULL,0);
CREATE TABLE grade_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "grade_cells" VALUES('9921df8d32f04bf3ae1e1c5e0936066a',4.0,'code');
INSERT INTO "grade_cells" VALUES('e94900664cc14210a1c6f5015b1c820e',1.0,'code');
INSERT INTO "grade_cells" VALUES('247d0fdad89d4360a76b4cfbf49d1b2a',1.0,'code');
INSERT INTO "grade_cells" VALUES('33e946da258f469c9a450a7c639280b3',1.0,'code');
INSERT INTO "grade_cells" VALUES('7e6456bf6b5a4e9f89a14ce38c545584',2.0,'code');
INSERT INTO "grade_cells" VALUES('35ebe37b60424f20a391c81ac6ed3429',4.0,'markdown');
INSERT INTO "grade_cells" VALUES('54ce1516a28e480aaffb95f46d533fd2',2.0,'code');
INSERT INTO "grade_cells" VALUES('805480c4506a463ea07923abfd578606',2.0,'code');
INSERT INTO "grade_cells" VALUES('faf4689a36564633bf7b14cc7eab80af',6.0,'code');
INSERT INTO "grade_cells" VALUES('ac94e29ee8fc4c6f8b31a64ba4cc2481',4.0,'markdown');
CREATE TABLE notebook (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	assignment_id VARCHAR(32), 
	kernelspec VARCHAR(1024), 
	PRIMARY KEY (id), 
	UNIQUE (name, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id)
);
INSERT INTO "notebook" VALUES('76a2957c5f0d4a79a1724944603f7153','week01','b55d3da950ff4cdeabcd34560f1d39e0','{"name": "python3", "display_name": "Python 3", "language": "python"}');
INSERT INTO "notebook" VALUES('026998df0840483f8864496f7d753090','week02','aa09688e76f04c16ab5d8351227a6694','{"name": "python3", "display_name": "Python 3", "language": "python"}');
INSERT INTO "notebook" VALUES('5d6029471c794a258c47dc1b0a2a3106','final','ec37243fe6d945b5a3d8399f76def1e0','{"name": "python3", "display_name": "Python 3", "language": "python"}');
CREATE TABLE shatterproof_stamp (notebook_id PRIMARY KEY, content);
INSERT INTO "shatterproof_stamp" VALUES('76a2957c5f0d4a79a1724944603f7153','[[[["comment", "saved", "q6"], "Neat, with $2^4$ cases."], [["deadline", "", ""], "2020-01-15T22:59:00+00:00"], [["extension", "extended", ""], 172800.0], [["score", "cleared", "q6"], 1.0], [["score", "saved", "q6"], 4.0]], [], 3, "[[\"2026-12-31T10:14:45+00:00\", \"override\", [\"cleared\"], \"q6\"]]", "2026-12-31T10:14:45.804363+00:00"]');
INSERT INTO "shatterproof_stamp" VALUES('026998df0840483f8864496f7d753090','[[[["deadline", "", ""], "2020-01-22T22:59:00+00:00"]], [], 0, "[]", "2026-12-31T10:14:17.780516+00:00"]');
INSERT INTO "shatterproof_stamp" VALUES('5d6029471c794a258c47dc1b0a2a3106','[[[["deadline", "", ""], ""], [["score", "ada", "q1"], 2.0], [["score", "ada", "q2"], 0.0], [["score", "saved", "q1"], 6.0], [["score", "saved", "q2"], 3.5]], [], 4, "[[\"2026-12-31T10:14:49+00:00\", \"override\", [\"ada\"], \"q2\"]]", "2026-12-31T10:14:49.944560+00:00"]');
CREATE TABLE solution_cells (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "solution_cells" VALUES('9d0ee07dfd07419681223aacfeec6793');
INSERT INTO "solution_cells" VALUES('67dacb810c064e178c5d1e1927eb1f4c');
INSERT INTO "solution_cells" VALUES('87b77f015d3e44638a9e6859110c2112');
INSERT INTO "solution_cells" VALUES('b84ccc7aebad46ffb6b8a904ce3243bf');
INSERT INTO "solution_cells" VALUES('0c436cf96c8149a0bad734ce1509eeb3');
INSERT INTO "solution_cells" VALUES('9579a3f73e484758b73f07f17ac383c8');
INSERT INTO "solution_cells" VALUES('1ca329e6cb2847ea8d41c1296ba6c3a9');
INSERT INTO "solution_cells" VALUES('9daa97719c354470bbccfad2754879ae');
INSERT INTO "solution_cells" VALUES('02cc5eae50e648d4b7a8b3dc45825b13');
INSERT INTO "solution_cells" VALUES('8ab0a9624b4e4f16b0e29f8453769b85');
INSERT INTO "solution_cells" VALUES('90df0b18f1894455b897b4f489a08342');
INSERT INTO "solution_cells" VALUES('b673859027074d309103da4b12596949');
INSERT INTO "solution_cells" VALUES('3d0053e576c64e2592b92c3e718e0ab8');
CREATE TABLE source_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	locked BOOLEAN NOT NULL, 
	source TEXT, 
	checksum VARCHAR(128), 
	notebook_id VARCHAR(32), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "source_cell" VALUES('6f32e433fa194b279364df8b822a6061','sheet-intro','markdown',1,'# Every kind of question

**Due:** 2020-01-15 23:59 CET

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. Of several calls, the lowest in the notebook counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_week01.py` and `sheet_week01.variants`, keep them in the same folder as this notebook.','676a94dbc1c2de2baeb0aa0cc14ab6eb','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('de6f819181d34e3ab2228e5c4b34624d','student','code',0,'# Type your student id between the quotes, or your team''s id. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week01 import open_sheet
q1, q2, q3, q4, q5, q7 = open_sheet(STUDENT, "q1 q2 q3 q4 q5 q7")
import numpy','357f5365e353828ae99dbe9b2c38e385','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('159d796ea6ef400ba36935c823f69a61','q1-heading','markdown',1,'## q1: A separating hyperplane (4 points)','de33a82d1ac816f581c5eb528eeaf28e','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('e2807c0ae4684caab8589837501767b8','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('6d4a56afceae456ead9e819d28d7052b','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(w=..., u=...)','a5c33bac0f8d1320c4716077575a3642','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('fbf50c77b51c4060b0b7bc04362a5ebb','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8c26fc4ef133ca11ebe66856b1b26e1c','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('4cdc079ef0b34265ac7ed615b16063a7','q2-heading','markdown',1,'## q2: The union bound (1 point)','4693c4d2889f8b113345137cc158b548','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('f93142e9b3f043149e74ec03b3ba9722','q2-show','code',1,'q2.show()','ebcbdbaf370302729d5ad514107f74fd','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('16dacb34314540cfa866a494b3dfe7ac','q2','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q2.answer(value=...)','072a7a334a6005c2a7ac1b6add0edfc9','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('6d789be4e8c5425b9419b0ef77ddf5f4','q2-test','code',1,'# Checks that q2 has a readable answer, not whether it is right.
q2._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','fe210452464d398b57b32069290159a1','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('1aa7f56551a346f2941a6a1e3e562cfc','q3-heading','markdown',1,'## q3: Formula (1 point)','273914e7a58895b48f87e6a90ee7715a','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('eee4929f22c54674949f6238ce519e2d','q3-show','code',1,'q3.show()','4c126ade9a44ee473b4f1f5fc03e58d4','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('243bf067e77e4fa7b641954ab51a18ae','q3','code',0,'# Replace each ... with your answer, and keep the quotes.
q3.answer("...")','46ca31b92fbb3d2bf5098bd28e33ba0d','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('391526d8fb6745888eb802db409bd6d2','q3-test','code',1,'# Checks that q3 has a readable answer, not whether it is right.
q3._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','21ceb521c09a03a3c9a4e675d44a006a','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('fbb89ceb80e843aeb97e114f4e82b6cd','q4-heading','markdown',1,'## q4: Choice (1 point)','196b7d65594a402f83b0f149791726d0','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('f8a7ebf260a747c1baa5cf354f75d834','q4-show','code',1,'q4.show()','346643784735cfe056a75da1c7eb3f34','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('8f7b68f7ccf744638cbc437d0d2fef5b','q4','code',0,'# Replace each ... with your answer, and keep the quotes.
q4.answer("...")','01d528897579ab919f72b63dc4ee47c4','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('981bb63197b14207937759a2d644f2c7','q4-test','code',1,'# Checks that q4 has a readable answer, not whether it is right.
q4._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','7d08ba62c8080756acb74bfdbb0729e9','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('abf3a782dcfd4ad8ad1d1b00ac5af83c','q5-heading','markdown',1,'## q5: Question in parts (2 points)','f4663263560e9254e85f990bd5b77104','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('5be825c1b92e4fa08c8f5d226a60249e','q5-show','code',1,'q5.show()','573ce3d8eefc03d4966b050e9e9525df','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('4d6b24e80415425990efe8c39ad33405','q5','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q5.answer(a=..., b=...)','7490e9f64bfe250354553e2ca6f3f01c','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('5b56f0bd45604198972f84b032c2e549','q5-test','code',1,'# Checks that q5 has a readable answer, not whether it is right.
q5._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','7daa96723eb88c5fead75ccef660dc48','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('43286df83632478db9acad59b0098c1f','q6-heading','markdown',1,'## q6: Written question (4 points)

Show that rectangles shatter four points.','b651a3d924aef973fa8ce42f13915d32','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('3b51d0ccffd34b6f8003dc25b430e557','q6','markdown',0,'**Answer to q6:** (double-click to write here)','c09f6dd767fc9565a8e848f203ab3715','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('0bd68f11ba954bc6b22865f22376fb9d','q7-heading','markdown',1,'## q7: Bonus: How many examples are enough? (2 points)','c7ffbf26473ad46f3c7a1e24be5d8f67','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('c36561eeae7a4e889510ffb142c87946','q7-show','code',1,'q7.show()','029387bb9bc841e2bcd3ec974d1213d0','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('0e74bd75cb7b4bdd9994a0df6f0b6233','q7','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q7.answer(n=...)','afbab3786674ea47e3e6c6f00ab18e72','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('dc13a56a429844d3a9f3af5ec4376673','q7-test','code',1,'# Checks that q7 has a readable answer, not whether it is right.
q7._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','ddbf363fc9c212cbb7b7682c324b7cb9','76a2957c5f0d4a79a1724944603f7153');
INSERT INTO "source_cell" VALUES('5d6b33813d38411f83a1cf529a465e4c','sheet-intro','markdown',1,'# week02

**Due:** 2020-01-22 23:59 CET

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. Of several calls, the lowest in the notebook counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_week02.py` and `sheet_week02.variants`, keep them in the same folder as this notebook.','8a0b7bed7e4e80a9f728513a5006b18a','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('cddd8509d4fb4f2d85cf763edcb1bf74','student','code',0,'# Type your student id between the quotes, or your team''s id. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week02 import open_sheet
q1 = open_sheet(STUDENT, "q1")
import numpy','b189dae1c2ee3a51177683a96fdd1716','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('929d202e90904523a877a7f21162cb4f','q1-heading','markdown',1,'## q1: Programming (2 points)','033b390aa8f63794f49d2365cf2f462b','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('24f519aec8ee457b80e90bc3aa228b7f','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('4492ea47dc18482ca3b743f23ac6657f','q1','code',0,'# Write the function. It is marked on instances that you do not see.
def errors(y, guess):
    ...


q1.answer(errors)','b2bc4333b8cd4703539111d2c6c64000','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('96e5dd52d23945208fc7e0cfafdc48e6','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','81562ee2da6d4d2c06367418f183c94b','026998df0840483f8864496f7d753090');
INSERT INTO "source_cell" VALUES('b57c6f2005b0437681d5d4b718a3b4e0','sheet-intro','markdown',1,'# final

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. Of several calls, the lowest in the notebook counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_final.py` and `sheet_final.variants`, keep them in the same folder as this notebook.','ccefaad3f3596e72d4a2819a35270c7f','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('9964a9edfc8c4000bbfdeba390306c33','student','code',0,'# Type your student id between the quotes, or your team''s id. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_final import open_sheet
q1 = open_sheet(STUDENT, "q1")
import numpy','136c269a4c19004331145f3d332f518c','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('a1a950cc39e7442b8c9b3e334d1a9b98','q1-heading','markdown',1,'## q1: The true error of a hypothesis (6 points)','cc90fb79dd7b250bfa6a6bc0e4769088','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('9713152818d84d6fa1ff9a797f0dddce','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('31380af4bdaa401ab8743b3d13fddd08','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(error=...)','728c9b117628737f49fd94a3413a0d94','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('5e83c948e47349a58f917460cd33ef47','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8cbc2306e11afb0a7ae7fa899a585a52','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('241bae047f5f406d8b8b3da749b16b11','q2-heading','markdown',1,'## q2: Written question (4 points)

Show that intervals shatter no three points.','9ac0dcb1433d387066a151f6b93ba361','5d6029471c794a258c47dc1b0a2a3106');
INSERT INTO "source_cell" VALUES('078593f9e47f400291513b040f4bfec0','q2','markdown',0,'**Answer to q2:** (double-click to write here)','57e03685a4d103af921f04cf9e5f2b9c','5d6029471c794a258c47dc1b0a2a3106');
CREATE TABLE student (
	id VARCHAR(128) NOT NULL, 
	first_name VARCHAR(128), 
	last_name VARCHAR(128), 
	email VARCHAR(128), 
	lms_user_id VARCHAR(128), 
	PRIMARY KEY (id)
);
INSERT INTO "student" VALUES('ada','Ada','Example','ada@uni.example',NULL);
INSERT INTO "student" VALUES('bo','Bo','Example','bo@uni.example',NULL);
INSERT INTO "student" VALUES('extended','Extended','Example','extended@uni.example',NULL);
INSERT INTO "student" VALUES('saved','Saved','Example','saved@uni.example',NULL);
INSERT INTO "student" VALUES('scan','Scan','Example','scan@uni.example',NULL);
INSERT INTO "student" VALUES('twice','Twice','Example','twice@uni.example',NULL);
INSERT INTO "student" VALUES('cleared','Cleared','Example','cleared@uni.example',NULL);
CREATE TABLE submitted_assignment (
	id VARCHAR(32) NOT NULL, 
	assignment_id VARCHAR(32), 
	student_id VARCHAR(128), 
	timestamp DATETIME, 
	extension DATETIME, 
	PRIMARY KEY (id), 
	UNIQUE (assignment_id, student_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id), 
	FOREIGN KEY(student_id) REFERENCES student (id)
);
INSERT INTO "submitted_assignment" VALUES('ce38fcd20f344f1881d2d83d6698cd89','b55d3da950ff4cdeabcd34560f1d39e0','ada','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('1447351232b940fd9bef4793d3d1a748','b55d3da950ff4cdeabcd34560f1d39e0','bo','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('536ec4ecb95e4cfe9370ff6a7d93ecdb','b55d3da950ff4cdeabcd34560f1d39e0','extended','2020-01-17 11:00:00.000000','1970-01-03 00:00:00.000000');
INSERT INTO "submitted_assignment" VALUES('3cf32a28a2f047b5b2e1e4e25504d48d','b55d3da950ff4cdeabcd34560f1d39e0','saved','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('b0cf7ea8a3c3455fa0a22d7581c67038','b55d3da950ff4cdeabcd34560f1d39e0','scan','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('a835d22f656747888714cf4a6091322a','b55d3da950ff4cdeabcd34560f1d39e0','twice','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('24300e4104224b908e8822bf4e9dc996','b55d3da950ff4cdeabcd34560f1d39e0','cleared','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('f8597570afdf4a358ba28949147cbb71','aa09688e76f04c16ab5d8351227a6694','saved','2020-01-20 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('30d859a0647c4d72954671fd52292ad3','ec37243fe6d945b5a3d8399f76def1e0','ada',NULL,NULL);
INSERT INTO "submitted_assignment" VALUES('ca2d4200fce34c22ad87a30f81719ff9','ec37243fe6d945b5a3d8399f76def1e0','saved',NULL,NULL);
CREATE TABLE submitted_notebook (
	id VARCHAR(32) NOT NULL, 
	assignment_id VARCHAR(32), 
	notebook_id VARCHAR(32), 
	flagged BOOLEAN, 
	late_submission_penalty FLOAT, 
	PRIMARY KEY (id), 
	UNIQUE (notebook_id, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES submitted_assignment (id), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "submitted_notebook" VALUES('0dea233d78b04f8a97dc447db505acea','ce38fcd20f344f1881d2d83d6698cd89','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('c73f0c43de6a4c4586726878172fef4b','1447351232b940fd9bef4793d3d1a748','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('9ecfa74d51484426b7425416ab06373e','536ec4ecb95e4cfe9370ff6a7d93ecdb','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('6e8a9e0b352b42d7b596ef8f1a11ab03','3cf32a28a2f047b5b2e1e4e25504d48d','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('2088f158f78342459d190d9b8305591d','b0cf7ea8a3c3455fa0a22d7581c67038','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('4ae8f0c506a04cec816f9b4eb20df76c','a835d22f656747888714cf4a6091322a','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('8f06bb012f0a4bb7a97fd767bfb03c6a','24300e4104224b908e8822bf4e9dc996','76a2957c5f0d4a79a1724944603f7153',0,NULL);
INSERT INTO "submitted_notebook" VALUES('09a4c6b9e744413096ea249534b6e7a0','f8597570afdf4a358ba28949147cbb71','026998df0840483f8864496f7d753090',0,NULL);
INSERT INTO "submitted_notebook" VALUES('f2a381bc94e24267881af2603c775b48','30d859a0647c4d72954671fd52292ad3','5d6029471c794a258c47dc1b0a2a3106',0,NULL);
INSERT INTO "submitted_notebook" VALUES('5183eb6d4e93470ebcb6a7ab9e750cf4','ca2d4200fce34c22ad87a30f81719ff9','5d6029471c794a258c47dc1b0a2a3106',0,NULL);
CREATE TABLE task_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
COMMIT;
