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
INSERT INTO "assignment" VALUES('32a7f10083724e0db6cd80c4f497b988','week01','2020-01-15 22:59:00.000000','theory');
INSERT INTO "assignment" VALUES('6ea292a059384038950b574a05dc2752','week02','2020-01-22 22:59:00.000000','theory');
INSERT INTO "assignment" VALUES('64a40f75205945c9ab489e5f3fd40190','final',NULL,'theory');
CREATE TABLE base_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	notebook_id VARCHAR(32) NOT NULL, 
	type VARCHAR(50), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id, type), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "base_cell" VALUES('c1a397e3985748e7a675d343095cd467','q1-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('cb20af33317146dba5dcdf63f898652d','q2-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('7674dc55e90f4f3b85161b859c8c95a8','q3-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('cffa6ce32b634299a70d024afbbea09d','q4-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('a79ef17b1ec44611bdc88d4a379ce66b','q5-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('1fcd0b1a3f2d4c2f8c50ffc675971554','q6','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('17ed39ac402e44059da7bfa406a6a89d','q7-test','24a3fae6c40b4fd9ad027c908726131d','GradeCell');
INSERT INTO "base_cell" VALUES('9469960be722497e8d71e94040893e17','student','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('eecf58ca9daa48cfbc9a3c08c81a2bc2','q1','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('c84427b726244c32a058c42d15484067','q2','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('4a054f6f5522488bb354d840897dbe95','q3','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('5a5f5ed92f884d37b42a1b369fd5c5f4','q4','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('59c1e6883fb64076b82a865c81767cf0','q5','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('7beebf73435f4bb7a5fed7f1f883bca3','q6','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('513d9dd90a70445bbc1e646c1cb0d74c','q7','24a3fae6c40b4fd9ad027c908726131d','SolutionCell');
INSERT INTO "base_cell" VALUES('d94fcfad3d324ae6b7eada9bed762920','q1-test','d669b94e72904731a12c0cf7cfe8288a','GradeCell');
INSERT INTO "base_cell" VALUES('c61a284d85fd494dbe2dc4698f721230','student','d669b94e72904731a12c0cf7cfe8288a','SolutionCell');
INSERT INTO "base_cell" VALUES('5c44a08abb68475881b3c88b178ff9e5','q1','d669b94e72904731a12c0cf7cfe8288a','SolutionCell');
INSERT INTO "base_cell" VALUES('a4ad7cd7a56d40da85d2fd41ceab20ae','q1-test','5476f78913164381906de0013e0bba7f','GradeCell');
INSERT INTO "base_cell" VALUES('cce4ef6be9e64494a281c3d7785cefa8','q2','5476f78913164381906de0013e0bba7f','GradeCell');
INSERT INTO "base_cell" VALUES('5d6a8133c7e34592aa17301852a8c38a','student','5476f78913164381906de0013e0bba7f','SolutionCell');
INSERT INTO "base_cell" VALUES('6d2afe83228640e19525a4708283ca91','q1','5476f78913164381906de0013e0bba7f','SolutionCell');
INSERT INTO "base_cell" VALUES('ebfcd5a2259b496aa54f6d4e34a0ffb8','q2','5476f78913164381906de0013e0bba7f','SolutionCell');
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
INSERT INTO "comment" VALUES('393df0f85d524074bc94e79865843a97','c2e0876354b94940be778972a67bab2c','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('e84a23663fe54001acacf5a4a33ed16f','c2e0876354b94940be778972a67bab2c','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('2305e1b936de47c99c3e36e8732e2ef9','c2e0876354b94940be778972a67bab2c','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('c586164427804b3f964055d53c3ac434','c2e0876354b94940be778972a67bab2c','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('1bf2dafdbbab4e2db4df364b8f2805d7','c2e0876354b94940be778972a67bab2c','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('9d3d4ba22e014ff2a77a92622fd39e8a','c2e0876354b94940be778972a67bab2c','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('4cd4a58b560246c789b0544adfbb5916','c2e0876354b94940be778972a67bab2c','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('8b4841dd2f9d4285929f155b2d6a6d1c','c2e0876354b94940be778972a67bab2c','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('655ca135767044359345c26db6063cad','f64db3c57f0f4117a9cca5495c8ef9b4','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('2336b70da03a49a0b6807592f2cbb0a0','f64db3c57f0f4117a9cca5495c8ef9b4','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('4e0e41ee9071496b8202d14bb62885f3','f64db3c57f0f4117a9cca5495c8ef9b4','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('efb81871a7a84fa383e848f3f8acc7c1','f64db3c57f0f4117a9cca5495c8ef9b4','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('38f93803c0c8457bb94ba6373b0b5c9e','f64db3c57f0f4117a9cca5495c8ef9b4','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('b3508f1b60a043298253e11439ba5ff3','f64db3c57f0f4117a9cca5495c8ef9b4','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('4fd1d1bebae541d1a3caff5b65f1bd16','f64db3c57f0f4117a9cca5495c8ef9b4','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('a2b3dd05e4514317940b3d5040aa6de6','f64db3c57f0f4117a9cca5495c8ef9b4','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('acc1c7e005864e9c866697b779b30ca5','888e2cc48fe64d68877f9779a997767e','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('2c6a18d5befd4ffbaf92bb49db8e4ef3','888e2cc48fe64d68877f9779a997767e','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('444173af1d60433d8c64f2c8206aa393','888e2cc48fe64d68877f9779a997767e','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('9ffe02238c28448a89338d25e91a6fcb','888e2cc48fe64d68877f9779a997767e','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('2ca1849ec6eb4b1288762f13d2fa6f10','888e2cc48fe64d68877f9779a997767e','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('a88f63d1e0134d21afef0844123c3ead','888e2cc48fe64d68877f9779a997767e','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('a5319307bdbb4c81a0f0042f489219d5','888e2cc48fe64d68877f9779a997767e','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('fdd7c6fd39cd47cbb48c899e68b92e6a','888e2cc48fe64d68877f9779a997767e','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('cf5802bb062b4c81bed629d819728cd1','6490138dd9614574b36ea10ef15cf30f','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('c053c26019654019bf04802fabf76ad3','6490138dd9614574b36ea10ef15cf30f','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('77ef1be06a9841fa8c696e3d0967c467','6490138dd9614574b36ea10ef15cf30f','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('b78eb4163b6d47b58fb9737d8608bcf2','6490138dd9614574b36ea10ef15cf30f','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('c773391ca10445cb80b740226267029c','6490138dd9614574b36ea10ef15cf30f','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('2780d8db554b4f05aa50435d6d924142','6490138dd9614574b36ea10ef15cf30f','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('fa910e56bd2f4d26a00e30e220c22570','6490138dd9614574b36ea10ef15cf30f','7beebf73435f4bb7a5fed7f1f883bca3',NULL,'Neat, with $2^4$ cases.');
INSERT INTO "comment" VALUES('0c0eb6da3138453a98064ae7f29d9877','6490138dd9614574b36ea10ef15cf30f','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('36bfde30b3c249a182d2a64fc96cb32e','208d47f234cc48afb36e1a430ff2a77d','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('c9dd6b3e8f654d98a4744442b04cea1c','208d47f234cc48afb36e1a430ff2a77d','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('60b310003ed041bda10a49022365782f','208d47f234cc48afb36e1a430ff2a77d','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('dc3b3328390f4df5838ed4ee01c12832','208d47f234cc48afb36e1a430ff2a77d','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('c4ed30fa57474eecb231ce16f81c7b17','208d47f234cc48afb36e1a430ff2a77d','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('6f52fdb6229f437796b118d0a718fa76','208d47f234cc48afb36e1a430ff2a77d','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('fae564201c2b4e90886fea093265046f','208d47f234cc48afb36e1a430ff2a77d','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('20d6a3d6244d4aefb21de77c6f2bd416','208d47f234cc48afb36e1a430ff2a77d','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('94177a985a2b4ea3b6143d9906e4f62a','5fe91c3bf34b453c9092a9f0597f4557','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('c84d71d02733415695e226c61c9fdf44','5fe91c3bf34b453c9092a9f0597f4557','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('da101441ad1f40a4a3fc41afe17955b6','5fe91c3bf34b453c9092a9f0597f4557','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('f0f96d16ac134e03866e269df3c2b261','5fe91c3bf34b453c9092a9f0597f4557','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('466a1326daeb45bf91bd56b00fdefd42','5fe91c3bf34b453c9092a9f0597f4557','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('d34c1bab685048e7afc9171f5b109638','5fe91c3bf34b453c9092a9f0597f4557','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('bab90ca4070b40319687661a97bb6503','5fe91c3bf34b453c9092a9f0597f4557','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('de4170b7495744c0b27b4782ddb25408','5fe91c3bf34b453c9092a9f0597f4557','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('36f5c8cbc9194f0faa5f1554004e90d7','c9f05aa7efe84c57a81d0cd01a768ebc','9469960be722497e8d71e94040893e17',NULL,NULL);
INSERT INTO "comment" VALUES('7ced53c2ff6a4732b241f869017143e3','c9f05aa7efe84c57a81d0cd01a768ebc','eecf58ca9daa48cfbc9a3c08c81a2bc2',NULL,NULL);
INSERT INTO "comment" VALUES('09aca061ba1b4749b44d94afe1088d67','c9f05aa7efe84c57a81d0cd01a768ebc','c84427b726244c32a058c42d15484067',NULL,NULL);
INSERT INTO "comment" VALUES('d79d08811a724b849a4aecdb86b5a1dd','c9f05aa7efe84c57a81d0cd01a768ebc','4a054f6f5522488bb354d840897dbe95',NULL,NULL);
INSERT INTO "comment" VALUES('aef07aecd68c4675b99ae1d3500c36b8','c9f05aa7efe84c57a81d0cd01a768ebc','5a5f5ed92f884d37b42a1b369fd5c5f4',NULL,NULL);
INSERT INTO "comment" VALUES('98c76179119843d1872a22276d0bd1b1','c9f05aa7efe84c57a81d0cd01a768ebc','59c1e6883fb64076b82a865c81767cf0',NULL,NULL);
INSERT INTO "comment" VALUES('fefb6a928bab48748b9711f89ed942cf','c9f05aa7efe84c57a81d0cd01a768ebc','7beebf73435f4bb7a5fed7f1f883bca3',NULL,NULL);
INSERT INTO "comment" VALUES('1ecfd67ce37c4ad4b3ee6a0df5dd5bc6','c9f05aa7efe84c57a81d0cd01a768ebc','513d9dd90a70445bbc1e646c1cb0d74c',NULL,NULL);
INSERT INTO "comment" VALUES('36f933181c104d7eb1c70b1fe5d53496','80067a908898400eb10483e2630869de','c61a284d85fd494dbe2dc4698f721230',NULL,NULL);
INSERT INTO "comment" VALUES('1788db03766748b9a438f80ba934670d','80067a908898400eb10483e2630869de','5c44a08abb68475881b3c88b178ff9e5',NULL,NULL);
INSERT INTO "comment" VALUES('4de16a673ac746c388154c94811c9930','c004c99553ef49a38e67a191a4a90c32','5d6a8133c7e34592aa17301852a8c38a',NULL,NULL);
INSERT INTO "comment" VALUES('3e0950c51d094308b242a32ccccda122','c004c99553ef49a38e67a191a4a90c32','6d2afe83228640e19525a4708283ca91',NULL,NULL);
INSERT INTO "comment" VALUES('bc2264cd7d2d461b93b1407d3d285bbd','c004c99553ef49a38e67a191a4a90c32','ebfcd5a2259b496aa54f6d4e34a0ffb8',NULL,NULL);
INSERT INTO "comment" VALUES('680fa626c980442180bfa44df6adfc20','db1c3d9b1ee34357a98c1b52e8e8bf1e','5d6a8133c7e34592aa17301852a8c38a',NULL,NULL);
INSERT INTO "comment" VALUES('9d9523fcd5364960ad649497e442c480','db1c3d9b1ee34357a98c1b52e8e8bf1e','6d2afe83228640e19525a4708283ca91',NULL,NULL);
INSERT INTO "comment" VALUES('91aaf63022d74d11b82d7f2de934cc40','db1c3d9b1ee34357a98c1b52e8e8bf1e','ebfcd5a2259b496aa54f6d4e34a0ffb8',NULL,NULL);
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
INSERT INTO "grade" VALUES('633b5206e5374bc0aed46103998d79ff','c2e0876354b94940be778972a67bab2c','c1a397e3985748e7a675d343095cd467',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4f3e4d2908db4ea591f5da1b2e5f6338','c2e0876354b94940be778972a67bab2c','cb20af33317146dba5dcdf63f898652d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9293487611b74c0d968f80745becde39','c2e0876354b94940be778972a67bab2c','7674dc55e90f4f3b85161b859c8c95a8',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c6909f749bcf4a1aaa793630f6674089','c2e0876354b94940be778972a67bab2c','cffa6ce32b634299a70d024afbbea09d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f7f94dc2facd4efb90e1a79ba0122dab','c2e0876354b94940be778972a67bab2c','a79ef17b1ec44611bdc88d4a379ce66b',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4b666f82ed684c1395591e2fc9863ccc','c2e0876354b94940be778972a67bab2c','1fcd0b1a3f2d4c2f8c50ffc675971554',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2bd293273b8142f488521d7a5c62c7db','c2e0876354b94940be778972a67bab2c','17ed39ac402e44059da7bfa406a6a89d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7b2fa516c78647e182ef7663c446a433','f64db3c57f0f4117a9cca5495c8ef9b4','c1a397e3985748e7a675d343095cd467',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b777ae8b53a84634a7da122ee5dd50c9','f64db3c57f0f4117a9cca5495c8ef9b4','cb20af33317146dba5dcdf63f898652d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b1e6273ad8514535ae3b66772a57dbeb','f64db3c57f0f4117a9cca5495c8ef9b4','7674dc55e90f4f3b85161b859c8c95a8',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c7f6f67cc1994b3a851ce25b45698ef4','f64db3c57f0f4117a9cca5495c8ef9b4','cffa6ce32b634299a70d024afbbea09d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2e5aab8dad75412caa8fe8523ae4431d','f64db3c57f0f4117a9cca5495c8ef9b4','a79ef17b1ec44611bdc88d4a379ce66b',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c0a23bbca595402ea31fb00ad1f53d8a','f64db3c57f0f4117a9cca5495c8ef9b4','1fcd0b1a3f2d4c2f8c50ffc675971554',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('eaf9a85d591141708221478af2c721be','f64db3c57f0f4117a9cca5495c8ef9b4','17ed39ac402e44059da7bfa406a6a89d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('61e1853791eb4674a33c58d8330c7bec','888e2cc48fe64d68877f9779a997767e','c1a397e3985748e7a675d343095cd467',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('adfb088cb7244d3ea37487541e567bb3','888e2cc48fe64d68877f9779a997767e','cb20af33317146dba5dcdf63f898652d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3cdbb0800b0f4e2582e8ebd92dabcca9','888e2cc48fe64d68877f9779a997767e','7674dc55e90f4f3b85161b859c8c95a8',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d8ea9f3c663a43cc9eecf6dd6c902ff3','888e2cc48fe64d68877f9779a997767e','cffa6ce32b634299a70d024afbbea09d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e30ff205d6a84aeab16f37c60ac7ca82','888e2cc48fe64d68877f9779a997767e','a79ef17b1ec44611bdc88d4a379ce66b',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('737341a395cc45a0b899902c525362a2','888e2cc48fe64d68877f9779a997767e','1fcd0b1a3f2d4c2f8c50ffc675971554',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('6de7d12a14924f9687936e00eb864cd4','888e2cc48fe64d68877f9779a997767e','17ed39ac402e44059da7bfa406a6a89d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3a253e71b8b9402f9655c65b3fd30438','6490138dd9614574b36ea10ef15cf30f','c1a397e3985748e7a675d343095cd467',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3618049c4705416897ce694a29e3f8c0','6490138dd9614574b36ea10ef15cf30f','cb20af33317146dba5dcdf63f898652d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('af523deac7ba4a51959c0b26fe8f7201','6490138dd9614574b36ea10ef15cf30f','7674dc55e90f4f3b85161b859c8c95a8',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4dad76b2e02d454fb06b7c54c0478eed','6490138dd9614574b36ea10ef15cf30f','cffa6ce32b634299a70d024afbbea09d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('61d96495cb3748299d9504b68f603c9f','6490138dd9614574b36ea10ef15cf30f','a79ef17b1ec44611bdc88d4a379ce66b',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0acb00cef48b40c48620d5f2c4843983','6490138dd9614574b36ea10ef15cf30f','1fcd0b1a3f2d4c2f8c50ffc675971554',NULL,4.0,NULL,0);
INSERT INTO "grade" VALUES('7e9fb7c437c041f6b4b188783f0dad2d','6490138dd9614574b36ea10ef15cf30f','17ed39ac402e44059da7bfa406a6a89d',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e0ea668c2a3446e6beea34c400ab90e7','208d47f234cc48afb36e1a430ff2a77d','c1a397e3985748e7a675d343095cd467',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('45af368cd7904e719e62f0c99e25aef1','208d47f234cc48afb36e1a430ff2a77d','cb20af33317146dba5dcdf63f898652d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('785e6d56511345c4bad98a7c0037269f','208d47f234cc48afb36e1a430ff2a77d','7674dc55e90f4f3b85161b859c8c95a8',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('45f8a8c6f5384756a1a136f353f55a5f','208d47f234cc48afb36e1a430ff2a77d','cffa6ce32b634299a70d024afbbea09d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('a3fd9641f2b7469e8e99c413d0046264','208d47f234cc48afb36e1a430ff2a77d','a79ef17b1ec44611bdc88d4a379ce66b',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('1271565528044ada9fba6e180dcab1c9','208d47f234cc48afb36e1a430ff2a77d','1fcd0b1a3f2d4c2f8c50ffc675971554',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('e2b2244d3a83470bbe1833d8c5c101e6','208d47f234cc48afb36e1a430ff2a77d','17ed39ac402e44059da7bfa406a6a89d',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('1527424217a9412c94aea0056ef9182f','5fe91c3bf34b453c9092a9f0597f4557','c1a397e3985748e7a675d343095cd467',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('32646c2f9cdd416797f971c53b3d239c','5fe91c3bf34b453c9092a9f0597f4557','cb20af33317146dba5dcdf63f898652d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b203fe1e18fc4f8282da04547dc3736e','5fe91c3bf34b453c9092a9f0597f4557','7674dc55e90f4f3b85161b859c8c95a8',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8d96a05ab8754b6594086886f3617d30','5fe91c3bf34b453c9092a9f0597f4557','cffa6ce32b634299a70d024afbbea09d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7846159f70d840fd96ccab312e713e42','5fe91c3bf34b453c9092a9f0597f4557','a79ef17b1ec44611bdc88d4a379ce66b',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8bf6e1aa2bbf477f8aa831c80ecb3cf1','5fe91c3bf34b453c9092a9f0597f4557','1fcd0b1a3f2d4c2f8c50ffc675971554',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('039277c90517419fa1ecbbbfe9939824','5fe91c3bf34b453c9092a9f0597f4557','17ed39ac402e44059da7bfa406a6a89d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('11494b3cbf354e27b0d900b20f4373d9','c9f05aa7efe84c57a81d0cd01a768ebc','c1a397e3985748e7a675d343095cd467',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('1ba998f294794743ba18cf83a843ac4a','c9f05aa7efe84c57a81d0cd01a768ebc','cb20af33317146dba5dcdf63f898652d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4326edfc67c74d099d755bf9a6490c68','c9f05aa7efe84c57a81d0cd01a768ebc','7674dc55e90f4f3b85161b859c8c95a8',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b32d527330aa47a297894f0656d65dbf','c9f05aa7efe84c57a81d0cd01a768ebc','cffa6ce32b634299a70d024afbbea09d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d4d12c29b1b74c8288d1cc6b1ccdcf90','c9f05aa7efe84c57a81d0cd01a768ebc','a79ef17b1ec44611bdc88d4a379ce66b',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b4be8d72eaad41b5ab87725b43a76742','c9f05aa7efe84c57a81d0cd01a768ebc','1fcd0b1a3f2d4c2f8c50ffc675971554',NULL,1.0,NULL,0);
INSERT INTO "grade" VALUES('7446ff156af24aef9984a5c94cd4d665','c9f05aa7efe84c57a81d0cd01a768ebc','17ed39ac402e44059da7bfa406a6a89d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('5b92379995b6451583ce3b98ac825179','80067a908898400eb10483e2630869de','d94fcfad3d324ae6b7eada9bed762920',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e222df7613e2489fa0fee079ed963588','c004c99553ef49a38e67a191a4a90c32','a4ad7cd7a56d40da85d2fd41ceab20ae',NULL,2.0,NULL,0);
INSERT INTO "grade" VALUES('e014a57fc11b4336b40c354fe107ac20','c004c99553ef49a38e67a191a4a90c32','cce4ef6be9e64494a281c3d7785cefa8',NULL,0.0,NULL,0);
INSERT INTO "grade" VALUES('86fd269b97904cf4be65143c1e49c25f','db1c3d9b1ee34357a98c1b52e8e8bf1e','a4ad7cd7a56d40da85d2fd41ceab20ae',NULL,6.0,NULL,0);
INSERT INTO "grade" VALUES('9053e21ba96a4950bda90b3c62cf9480','db1c3d9b1ee34357a98c1b52e8e8bf1e','cce4ef6be9e64494a281c3d7785cefa8',NULL,3.5,NULL,0);
CREATE TABLE grade_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "grade_cells" VALUES('c1a397e3985748e7a675d343095cd467',4.0,'code');
INSERT INTO "grade_cells" VALUES('cb20af33317146dba5dcdf63f898652d',1.0,'code');
INSERT INTO "grade_cells" VALUES('7674dc55e90f4f3b85161b859c8c95a8',1.0,'code');
INSERT INTO "grade_cells" VALUES('cffa6ce32b634299a70d024afbbea09d',1.0,'code');
INSERT INTO "grade_cells" VALUES('a79ef17b1ec44611bdc88d4a379ce66b',2.0,'code');
INSERT INTO "grade_cells" VALUES('1fcd0b1a3f2d4c2f8c50ffc675971554',4.0,'markdown');
INSERT INTO "grade_cells" VALUES('17ed39ac402e44059da7bfa406a6a89d',2.0,'code');
INSERT INTO "grade_cells" VALUES('d94fcfad3d324ae6b7eada9bed762920',2.0,'code');
INSERT INTO "grade_cells" VALUES('a4ad7cd7a56d40da85d2fd41ceab20ae',6.0,'code');
INSERT INTO "grade_cells" VALUES('cce4ef6be9e64494a281c3d7785cefa8',4.0,'markdown');
CREATE TABLE notebook (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	assignment_id VARCHAR(32), 
	kernelspec VARCHAR(1024), 
	PRIMARY KEY (id), 
	UNIQUE (name, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id)
);
INSERT INTO "notebook" VALUES('24a3fae6c40b4fd9ad027c908726131d','week01','32a7f10083724e0db6cd80c4f497b988','{"name": "python3", "display_name": "Python 3", "language": "python"}');
INSERT INTO "notebook" VALUES('d669b94e72904731a12c0cf7cfe8288a','week02','6ea292a059384038950b574a05dc2752','{"name": "python3", "display_name": "Python 3", "language": "python"}');
INSERT INTO "notebook" VALUES('5476f78913164381906de0013e0bba7f','final','64a40f75205945c9ab489e5f3fd40190','{"name": "python3", "display_name": "Python 3", "language": "python"}');
CREATE TABLE shatterproof_stamp (notebook_id PRIMARY KEY, content);
INSERT INTO "shatterproof_stamp" VALUES('24a3fae6c40b4fd9ad027c908726131d','[[[["comment", "saved", "q6"], "Neat, with $2^4$ cases."], [["deadline", "", ""], "2020-01-15T22:59:00+00:00"], [["extension", "extended", ""], 172800.0], [["score", "cleared", "q6"], 1.0], [["score", "saved", "q6"], 4.0]], [], 3, "[[\"2026-12-31T07:49:24+00:00\", \"override\", [\"cleared\"], \"q6\"]]", "2026-12-31T07:49:24.953958+00:00"]');
INSERT INTO "shatterproof_stamp" VALUES('d669b94e72904731a12c0cf7cfe8288a','[[[["deadline", "", ""], "2020-01-22T22:59:00+00:00"]], [], 0, "[]", "2026-12-31T07:49:04.661038+00:00"]');
INSERT INTO "shatterproof_stamp" VALUES('5476f78913164381906de0013e0bba7f','[[[["deadline", "", ""], ""], [["score", "ada", "q1"], 2.0], [["score", "ada", "q2"], 0.0], [["score", "saved", "q1"], 6.0], [["score", "saved", "q2"], 3.5]], [], 4, "[[\"2026-12-31T07:49:28+00:00\", \"override\", [\"ada\"], \"q2\"]]", "2026-12-31T07:49:28.531395+00:00"]');
CREATE TABLE solution_cells (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "solution_cells" VALUES('9469960be722497e8d71e94040893e17');
INSERT INTO "solution_cells" VALUES('eecf58ca9daa48cfbc9a3c08c81a2bc2');
INSERT INTO "solution_cells" VALUES('c84427b726244c32a058c42d15484067');
INSERT INTO "solution_cells" VALUES('4a054f6f5522488bb354d840897dbe95');
INSERT INTO "solution_cells" VALUES('5a5f5ed92f884d37b42a1b369fd5c5f4');
INSERT INTO "solution_cells" VALUES('59c1e6883fb64076b82a865c81767cf0');
INSERT INTO "solution_cells" VALUES('7beebf73435f4bb7a5fed7f1f883bca3');
INSERT INTO "solution_cells" VALUES('513d9dd90a70445bbc1e646c1cb0d74c');
INSERT INTO "solution_cells" VALUES('c61a284d85fd494dbe2dc4698f721230');
INSERT INTO "solution_cells" VALUES('5c44a08abb68475881b3c88b178ff9e5');
INSERT INTO "solution_cells" VALUES('5d6a8133c7e34592aa17301852a8c38a');
INSERT INTO "solution_cells" VALUES('6d2afe83228640e19525a4708283ca91');
INSERT INTO "solution_cells" VALUES('ebfcd5a2259b496aa54f6d4e34a0ffb8');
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
INSERT INTO "source_cell" VALUES('6eac00bd812048efbe90eb160648c3de','sheet-intro','markdown',1,'# Every kind of question

**Due:** 2020-01-15 23:59 CET

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_week01.py` and `sheet_week01.variants`, keep them in the same folder as this notebook.','e9b211821b80542659ca272af2be9a77','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('ac1af99e9f024e2599c9a22f381c5295','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week01 import open_sheet
q1, q2, q3, q4, q5, q7 = open_sheet(STUDENT, "q1 q2 q3 q4 q5 q7")
import numpy','455bd1a04f70ee3d81e73816b7d44d48','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('8330ad34d9fd4f619bc66cd986599b77','q1-heading','markdown',1,'## q1: A separating hyperplane (4 points)','de33a82d1ac816f581c5eb528eeaf28e','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('7dfa8de5df5540eaa7307d05b957aeb4','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('2197d79f1db74c15b37b89fb41790497','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(w=..., u=...)','a5c33bac0f8d1320c4716077575a3642','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('cf13e99f4ab949179ca9a6bf8dc5b490','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8c26fc4ef133ca11ebe66856b1b26e1c','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('1199241bb74f47a881950f6f138c7e3e','q2-heading','markdown',1,'## q2: The union bound (1 point)','4693c4d2889f8b113345137cc158b548','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('062f4eca6b0546c688630ba41ab76ccf','q2-show','code',1,'q2.show()','ebcbdbaf370302729d5ad514107f74fd','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('bc05f2ada3e143408f153f57cc3fa2cc','q2','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q2.answer(value=...)','072a7a334a6005c2a7ac1b6add0edfc9','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('06ab846252e84e8a8e8e17d40b3a337f','q2-test','code',1,'# Checks that q2 has a readable answer, not whether it is right.
q2._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','fe210452464d398b57b32069290159a1','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('45ffe5b17f3842acb628fb9e38a58f28','q3-heading','markdown',1,'## q3: Formula (1 point)','273914e7a58895b48f87e6a90ee7715a','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('e0ceaeb07fcf481b8b12e9c51af3c052','q3-show','code',1,'q3.show()','4c126ade9a44ee473b4f1f5fc03e58d4','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('e51489c9bf4f4394b8b162d9030c2182','q3','code',0,'# Replace each ... with your answer, and keep the quotes.
q3.answer("...")','46ca31b92fbb3d2bf5098bd28e33ba0d','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('d49234d8f09a4ac0a3bc30e4ef7795d3','q3-test','code',1,'# Checks that q3 has a readable answer, not whether it is right.
q3._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','21ceb521c09a03a3c9a4e675d44a006a','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('c7fee77a15d64ea5b48741828b244c57','q4-heading','markdown',1,'## q4: Choice (1 point)','196b7d65594a402f83b0f149791726d0','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('33b1ad6cb23948cbab3046d5aabd8d1f','q4-show','code',1,'q4.show()','346643784735cfe056a75da1c7eb3f34','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('a1a8e1b9ac1343319e62147e9d0b203d','q4','code',0,'# Replace each ... with your answer, and keep the quotes.
q4.answer("...")','01d528897579ab919f72b63dc4ee47c4','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('10653e2ddf394f3581f7877013049ee5','q4-test','code',1,'# Checks that q4 has a readable answer, not whether it is right.
q4._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','7d08ba62c8080756acb74bfdbb0729e9','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('cd558270f3f54074baf066bc0139259b','q5-heading','markdown',1,'## q5: Question in parts (2 points)','f4663263560e9254e85f990bd5b77104','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('aa0f771bb1d740759f3e86d999ce2616','q5-show','code',1,'q5.show()','573ce3d8eefc03d4966b050e9e9525df','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('8857cfbb8fdd4f748968e92478becfca','q5','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q5.answer(a=..., b=...)','7490e9f64bfe250354553e2ca6f3f01c','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('3d166540eda24ed1b704f72cae96fabd','q5-test','code',1,'# Checks that q5 has a readable answer, not whether it is right.
q5._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','7daa96723eb88c5fead75ccef660dc48','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('e93470ff54dd4a36871fb3d2baffe383','q6-heading','markdown',1,'## q6: Written question (4 points)

Show that rectangles shatter four points.','b651a3d924aef973fa8ce42f13915d32','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('ca398843305c4f38ae2145d12fd153d6','q6','markdown',0,'**Answer to q6:** (double-click to write here)','c09f6dd767fc9565a8e848f203ab3715','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('9e8764b485274c6d9ba9c83be34ba329','q7-heading','markdown',1,'## q7: Bonus: How many examples are enough? (2 points)','c7ffbf26473ad46f3c7a1e24be5d8f67','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('71af1fd763504e9ab3ab59d31f18127d','q7-show','code',1,'q7.show()','029387bb9bc841e2bcd3ec974d1213d0','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('1b402cf02cbc479cb637ced4c7bbd5d2','q7','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q7.answer(n=...)','afbab3786674ea47e3e6c6f00ab18e72','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('584d94c057e94a639183c5b84815e506','q7-test','code',1,'# Checks that q7 has a readable answer, not whether it is right.
q7._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','ddbf363fc9c212cbb7b7682c324b7cb9','24a3fae6c40b4fd9ad027c908726131d');
INSERT INTO "source_cell" VALUES('983ebae9d0254e809a91080b2a043418','sheet-intro','markdown',1,'# week02

**Due:** 2020-01-22 23:59 CET

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_week02.py` and `sheet_week02.variants`, keep them in the same folder as this notebook.','85c7bed8fd11067d16b1351b87ec31af','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('ffc64c3abf1b443ca1bec3b89a39aa88','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week02 import open_sheet
q1 = open_sheet(STUDENT, "q1")
import numpy','757dd296119ef53f1ba4d6cd57c4dc26','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('18eaf171de4946709141d5c78818b23b','q1-heading','markdown',1,'## q1: Programming (2 points)','033b390aa8f63794f49d2365cf2f462b','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('c5c2152151d24bff937056be05c36362','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('60db1d73c73a43768c60916592149ffb','q1','code',0,'# Write the function. It is marked on instances that you do not see.
def errors(y, guess):
    ...


q1.answer(errors)','b2bc4333b8cd4703539111d2c6c64000','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('e60fe6df5a1d486dac3cf5abfe25e7db','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','81562ee2da6d4d2c06367418f183c94b','d669b94e72904731a12c0cf7cfe8288a');
INSERT INTO "source_cell" VALUES('86a21bb0b86543a1ad2c72026af5bf4a','sheet-intro','markdown',1,'# final

1. Type your id into the cell with `STUDENT` and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. Keep the outputs: they hold your answers. If they are out of date, the notebook is run again for marking, without a network.

If the sheet came with `sheet_final.py` and `sheet_final.variants`, keep them in the same folder as this notebook.','3d2a22a55480a8cf2f3e984856887422','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('faba40dd5a71412da7517b128c87131d','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_final import open_sheet
q1 = open_sheet(STUDENT, "q1")
import numpy','075bb011218c1c5338bc5a8ba30d4986','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('a4f08a1cf2ee4e698e86886bae1b7786','q1-heading','markdown',1,'## q1: The true error of a hypothesis (6 points)','cc90fb79dd7b250bfa6a6bc0e4769088','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('24f1689c36624f60ba2231844fce1499','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('b7a493ffc894432588e0c1b6c3b9643e','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(error=...)','728c9b117628737f49fd94a3413a0d94','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('5223067dea6c4927b18bda524ed9283c','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8cbc2306e11afb0a7ae7fa899a585a52','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('b6176626d8814559ae3fc4512990d1da','q2-heading','markdown',1,'## q2: Written question (4 points)

Show that intervals shatter no three points.','9ac0dcb1433d387066a151f6b93ba361','5476f78913164381906de0013e0bba7f');
INSERT INTO "source_cell" VALUES('7d2eb1696f034e19b42794669c7c0ec8','q2','markdown',0,'**Answer to q2:** (double-click to write here)','57e03685a4d103af921f04cf9e5f2b9c','5476f78913164381906de0013e0bba7f');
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
INSERT INTO "submitted_assignment" VALUES('e5b156e2ade142fd8f7b73dd2a9706e5','32a7f10083724e0db6cd80c4f497b988','ada','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('a58382e3e6224ff7b9e1e01b83053bfe','32a7f10083724e0db6cd80c4f497b988','bo','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('64945c2d6578443b9e1b445d45908e93','32a7f10083724e0db6cd80c4f497b988','extended','2020-01-17 11:00:00.000000','1970-01-03 00:00:00.000000');
INSERT INTO "submitted_assignment" VALUES('6647f690675f436a97e116233c16d3bd','32a7f10083724e0db6cd80c4f497b988','saved','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('cf6315e75c4b434c91f8d6827dd49256','32a7f10083724e0db6cd80c4f497b988','scan','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('c42dfb02140f4449951a21028819fb9d','32a7f10083724e0db6cd80c4f497b988','twice','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('0dba451f3d8a4aada4a265c19ab7747f','32a7f10083724e0db6cd80c4f497b988','cleared','2020-01-15 11:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('0dce258d59b749ae99789c32ce2bcc2b','6ea292a059384038950b574a05dc2752','saved','2020-01-20 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('77fcb5a1797c4010adf6942f4c206826','64a40f75205945c9ab489e5f3fd40190','ada',NULL,NULL);
INSERT INTO "submitted_assignment" VALUES('4fea943d819e44e89ad5197e843b6c75','64a40f75205945c9ab489e5f3fd40190','saved',NULL,NULL);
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
INSERT INTO "submitted_notebook" VALUES('c2e0876354b94940be778972a67bab2c','e5b156e2ade142fd8f7b73dd2a9706e5','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('f64db3c57f0f4117a9cca5495c8ef9b4','a58382e3e6224ff7b9e1e01b83053bfe','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('888e2cc48fe64d68877f9779a997767e','64945c2d6578443b9e1b445d45908e93','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('6490138dd9614574b36ea10ef15cf30f','6647f690675f436a97e116233c16d3bd','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('208d47f234cc48afb36e1a430ff2a77d','cf6315e75c4b434c91f8d6827dd49256','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('5fe91c3bf34b453c9092a9f0597f4557','c42dfb02140f4449951a21028819fb9d','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('c9f05aa7efe84c57a81d0cd01a768ebc','0dba451f3d8a4aada4a265c19ab7747f','24a3fae6c40b4fd9ad027c908726131d',0,NULL);
INSERT INTO "submitted_notebook" VALUES('80067a908898400eb10483e2630869de','0dce258d59b749ae99789c32ce2bcc2b','d669b94e72904731a12c0cf7cfe8288a',0,NULL);
INSERT INTO "submitted_notebook" VALUES('c004c99553ef49a38e67a191a4a90c32','77fcb5a1797c4010adf6942f4c206826','5476f78913164381906de0013e0bba7f',0,NULL);
INSERT INTO "submitted_notebook" VALUES('db1c3d9b1ee34357a98c1b52e8e8bf1e','4fea943d819e44e89ad5197e843b6c75','5476f78913164381906de0013e0bba7f',0,NULL);
CREATE TABLE task_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
COMMIT;
