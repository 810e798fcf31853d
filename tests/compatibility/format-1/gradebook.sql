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
INSERT INTO "assignment" VALUES('e7b8b054a1674aba968cd05383e4ce14','week01','2020-01-15 22:59:00.000000','theory');
CREATE TABLE base_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	notebook_id VARCHAR(32) NOT NULL, 
	type VARCHAR(50), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id, type), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "base_cell" VALUES('e4dd512edf8e4daaaa892f19f88e98f4','q1-test','e97139684dd94a0b873390035c078297','GradeCell');
INSERT INTO "base_cell" VALUES('6f10d3d5df9f44b680c160bff83abaf0','q2-test','e97139684dd94a0b873390035c078297','GradeCell');
INSERT INTO "base_cell" VALUES('528f5904b2d445e6a2c404a2a9be5e5d','q3-test','e97139684dd94a0b873390035c078297','GradeCell');
INSERT INTO "base_cell" VALUES('8e72ab513f4240398b31db017b97a296','q4','e97139684dd94a0b873390035c078297','GradeCell');
INSERT INTO "base_cell" VALUES('5478bdde8f654f7891d29bfde668dc79','student','e97139684dd94a0b873390035c078297','SolutionCell');
INSERT INTO "base_cell" VALUES('97717cb4e8534246b4d0b4a4250784b4','q1','e97139684dd94a0b873390035c078297','SolutionCell');
INSERT INTO "base_cell" VALUES('823fa099c26f46b59aa51e0225a36fb9','q2','e97139684dd94a0b873390035c078297','SolutionCell');
INSERT INTO "base_cell" VALUES('5543b60cfeea4245a353db5d2a9d51a4','q3','e97139684dd94a0b873390035c078297','SolutionCell');
INSERT INTO "base_cell" VALUES('13241e4fa8134fdfb88474f8f684fad8','q4','e97139684dd94a0b873390035c078297','SolutionCell');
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
INSERT INTO "comment" VALUES('5a50e0c3515a4cd895b04f3836825e5a','16b186c4e08a4305be63d731cc0ae448','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('45761c679dca477a8604faf5468e3efa','16b186c4e08a4305be63d731cc0ae448','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('04b6950e09374f25b10968dc06a04c39','16b186c4e08a4305be63d731cc0ae448','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('19fbd20686124fe3a6083058582cee4c','16b186c4e08a4305be63d731cc0ae448','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('e01a54fa819f44668cbb5705e98b6d38','16b186c4e08a4305be63d731cc0ae448','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('e39a24b924f547638d3d3e001501d002','ccdc390c91d240429215ef976da5e0a5','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('b246c8b12ffd4a8e9bb612e2ec3734a6','ccdc390c91d240429215ef976da5e0a5','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('a29b74e92a1e489d9ea40066d7027091','ccdc390c91d240429215ef976da5e0a5','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('e0de4b09403148dab833f34b0dff4e6e','ccdc390c91d240429215ef976da5e0a5','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('06ad7b8a58e646c995e8ca7c5db4802f','ccdc390c91d240429215ef976da5e0a5','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('6053a2f14278431a8cd799ef122d01fc','2c2c4a68724442ce87ae9ebe06af83ba','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('66685d882d2d45c7a793ae203078d6a0','2c2c4a68724442ce87ae9ebe06af83ba','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('ffe8bf1b40044d11a86e2264b326e530','2c2c4a68724442ce87ae9ebe06af83ba','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('2886f1f308554b9aa2a4a1fccb0f5dc5','2c2c4a68724442ce87ae9ebe06af83ba','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('07693b5739d8493dbb5e81bdcddd380b','2c2c4a68724442ce87ae9ebe06af83ba','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('e90a976a16664873903c89bd8a2692b2','59ee67106b21438886362a541f049dc0','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('db8b2a1e28d94e2bb2f053524879b59b','59ee67106b21438886362a541f049dc0','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('2d0cd11466bf4d2993c98705618081ab','59ee67106b21438886362a541f049dc0','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('e4f849e461fa466d9663847cb48d74f2','59ee67106b21438886362a541f049dc0','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('50fd5871fc234eb18fce432b639a6de8','59ee67106b21438886362a541f049dc0','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('03ce6791777047978eeac4789b15b104','bfe4a6e4835a443cbab8ab5ae4efe438','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('f3fb963b54ea401680abece829546ebb','bfe4a6e4835a443cbab8ab5ae4efe438','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('a74ffcc6fac8490c8f231a8d9d1fe7a7','bfe4a6e4835a443cbab8ab5ae4efe438','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('5b24e39153e3408189b564b845517508','bfe4a6e4835a443cbab8ab5ae4efe438','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('fef71eca02f141e482bde5b1e773b9a8','bfe4a6e4835a443cbab8ab5ae4efe438','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('e0446601a3034983af7c2f62d8579b3e','0b02b45f4861415ea19f4206b50957d2','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('d270f3c4719549e9b1983e764b9c9f13','0b02b45f4861415ea19f4206b50957d2','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('7c91196358a04e4daa01c63dde162a42','0b02b45f4861415ea19f4206b50957d2','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('2933ea35afdd4ab1a9ef154121c25776','0b02b45f4861415ea19f4206b50957d2','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('d8adbb05df5f4da3893f7fd1216623e8','0b02b45f4861415ea19f4206b50957d2','13241e4fa8134fdfb88474f8f684fad8',NULL,NULL);
INSERT INTO "comment" VALUES('0adafbf9de8f4008b701061abd3ec6f3','b8d6ce11de3f4994af3d61e1a9b32186','5478bdde8f654f7891d29bfde668dc79',NULL,NULL);
INSERT INTO "comment" VALUES('5d71e585ee0147c58254b300c6df2c7c','b8d6ce11de3f4994af3d61e1a9b32186','97717cb4e8534246b4d0b4a4250784b4',NULL,NULL);
INSERT INTO "comment" VALUES('ebadadf7924949148ed028b6c4ff4652','b8d6ce11de3f4994af3d61e1a9b32186','823fa099c26f46b59aa51e0225a36fb9',NULL,NULL);
INSERT INTO "comment" VALUES('0982b22e38894a0e8ddfa6773e4d6796','b8d6ce11de3f4994af3d61e1a9b32186','5543b60cfeea4245a353db5d2a9d51a4',NULL,NULL);
INSERT INTO "comment" VALUES('023816a40f4e44ae8aae9283d74f71b6','b8d6ce11de3f4994af3d61e1a9b32186','13241e4fa8134fdfb88474f8f684fad8',NULL,'Nearly.');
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
INSERT INTO "grade" VALUES('e76521816f8a43f3bae5f888bd1373ce','16b186c4e08a4305be63d731cc0ae448','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4abe47ea3bb249b2a275ac3127804ca7','16b186c4e08a4305be63d731cc0ae448','6f10d3d5df9f44b680c160bff83abaf0',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('42386b9aa9af41c8ad4ea2548ec13da3','16b186c4e08a4305be63d731cc0ae448','528f5904b2d445e6a2c404a2a9be5e5d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9b632039bec149afb85df5b98f24b2a0','16b186c4e08a4305be63d731cc0ae448','8e72ab513f4240398b31db017b97a296',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f4139813d6a34da198125d19e2bb7185','ccdc390c91d240429215ef976da5e0a5','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('91d7a998d29c4ea794e399f22c564d9f','ccdc390c91d240429215ef976da5e0a5','6f10d3d5df9f44b680c160bff83abaf0',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('30f2dacd19784de9889f9ebcbd67d35a','ccdc390c91d240429215ef976da5e0a5','528f5904b2d445e6a2c404a2a9be5e5d',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d3760ee382e143d89f5d85c9ca8955a6','ccdc390c91d240429215ef976da5e0a5','8e72ab513f4240398b31db017b97a296',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2e8a5e69b7d545759a82bb2bc10e8a34','2c2c4a68724442ce87ae9ebe06af83ba','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f5cce8b62f1a4487aa1f677c23acae17','2c2c4a68724442ce87ae9ebe06af83ba','6f10d3d5df9f44b680c160bff83abaf0',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c7eed2cd04064f5e95b7fc257bfd720f','2c2c4a68724442ce87ae9ebe06af83ba','528f5904b2d445e6a2c404a2a9be5e5d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('022436420daf408b8c79b7f1a311786a','2c2c4a68724442ce87ae9ebe06af83ba','8e72ab513f4240398b31db017b97a296',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e568f1d12018449e8801b143d9ccd6ea','59ee67106b21438886362a541f049dc0','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('70ec9ecfd06d4f938923649323f94e74','59ee67106b21438886362a541f049dc0','6f10d3d5df9f44b680c160bff83abaf0',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('96cd30c38ce04fff9919baeac1747092','59ee67106b21438886362a541f049dc0','528f5904b2d445e6a2c404a2a9be5e5d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('42cf25680d3c47ba9734b881a7b94839','59ee67106b21438886362a541f049dc0','8e72ab513f4240398b31db017b97a296',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e4cde716fe46490dafe9023fd70f659c','bfe4a6e4835a443cbab8ab5ae4efe438','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('28f26c22aaff4365b3801f146003b4ab','bfe4a6e4835a443cbab8ab5ae4efe438','6f10d3d5df9f44b680c160bff83abaf0',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('892a91dd9671421d9f49a7f7dda04e6d','bfe4a6e4835a443cbab8ab5ae4efe438','528f5904b2d445e6a2c404a2a9be5e5d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('901e5979a48642a4ab1bc29ae892e655','bfe4a6e4835a443cbab8ab5ae4efe438','8e72ab513f4240398b31db017b97a296',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c385ae8671d44f01a18de20779c0919e','0b02b45f4861415ea19f4206b50957d2','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('2be2441fea9448d8a365c2d69dd63e75','0b02b45f4861415ea19f4206b50957d2','6f10d3d5df9f44b680c160bff83abaf0',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('753dc151d0b74c09b983c4e933daa73f','0b02b45f4861415ea19f4206b50957d2','528f5904b2d445e6a2c404a2a9be5e5d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c7b79902e8c346f3be6f48cfa0a17d5f','0b02b45f4861415ea19f4206b50957d2','8e72ab513f4240398b31db017b97a296',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('fd903c27f43e4ec2b38c6583232f45e4','b8d6ce11de3f4994af3d61e1a9b32186','e4dd512edf8e4daaaa892f19f88e98f4',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('dcb1abb0ab8c48979f170b924b5686d0','b8d6ce11de3f4994af3d61e1a9b32186','6f10d3d5df9f44b680c160bff83abaf0',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('5babff26e1514ee4a67719eb9f0d66fb','b8d6ce11de3f4994af3d61e1a9b32186','528f5904b2d445e6a2c404a2a9be5e5d',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('de25ebaf8d1d4fa3a7032574e042181a','b8d6ce11de3f4994af3d61e1a9b32186','8e72ab513f4240398b31db017b97a296',NULL,2.5,NULL,0);
CREATE TABLE grade_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "grade_cells" VALUES('e4dd512edf8e4daaaa892f19f88e98f4',4.0,'code');
INSERT INTO "grade_cells" VALUES('6f10d3d5df9f44b680c160bff83abaf0',2.0,'code');
INSERT INTO "grade_cells" VALUES('528f5904b2d445e6a2c404a2a9be5e5d',1.0,'code');
INSERT INTO "grade_cells" VALUES('8e72ab513f4240398b31db017b97a296',3.0,'markdown');
CREATE TABLE notebook (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	assignment_id VARCHAR(32), 
	kernelspec VARCHAR(1024), 
	PRIMARY KEY (id), 
	UNIQUE (name, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id)
);
INSERT INTO "notebook" VALUES('e97139684dd94a0b873390035c078297','week01','e7b8b054a1674aba968cd05383e4ce14','{"name": "python3", "display_name": "Python 3", "language": "python"}');
CREATE TABLE solution_cells (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "solution_cells" VALUES('5478bdde8f654f7891d29bfde668dc79');
INSERT INTO "solution_cells" VALUES('97717cb4e8534246b4d0b4a4250784b4');
INSERT INTO "solution_cells" VALUES('823fa099c26f46b59aa51e0225a36fb9');
INSERT INTO "solution_cells" VALUES('5543b60cfeea4245a353db5d2a9d51a4');
INSERT INTO "solution_cells" VALUES('13241e4fa8134fdfb88474f8f684fad8');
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
INSERT INTO "source_cell" VALUES('617df0eb49344f54a3a52c6b63adc4ec','sheet-intro','markdown',1,'# A stored sheet

**Due:** 2020-01-15 23:59 CET

1. Type your id into the first code cell and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. The notebook is run again for marking, from top to bottom and without a network.

Keep `sheet_week01.py` and `sheet_week01.variants` in the same folder as this notebook.','dcf82317bfe119a8d161cbdcf65fe84a','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('1f751744104f417d89f3520e7ece3a03','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week01 import open_sheet
q1, q2, q3 = open_sheet(STUDENT)','30639a8a23923e0f67c2b3211c3880f7','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('f12928b8b4994ba08b04e5dc9d138b21','text-1','markdown',1,'Read this first.','4070d31fc8c01dbc211c935ccd43e051','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('cf9e5872e4ef4c27864312670a2a8583','q1-heading','markdown',1,'## q1: A separating hyperplane (4 points)','de33a82d1ac816f581c5eb528eeaf28e','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('501e70fd74d441ddb361b6b36f1bee62','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('a85871f8a9fe465eb3137bbd9e87621a','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(w=..., u=...)','a5c33bac0f8d1320c4716077575a3642','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('dd86e98dab8347b3a4d8f107a39dd606','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8c26fc4ef133ca11ebe66856b1b26e1c','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('5f912e88822d4cbc8c3b76896687210e','q2-heading','markdown',1,'## q2: The generalization bound (2 points)','82b22a3c89a0328fa2e971c59bebbb3d','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('61bb19671f2a49f9bbb866405bd3d370','q2-show','code',1,'q2.show()','ebcbdbaf370302729d5ad514107f74fd','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('08ee28a98b86415e99b863537606ec2b','q2','code',0,'# Write the function. It is marked on instances that you do not see.
def generalization_bound(n, vc_dimension, delta):
    ...


q2.answer(generalization_bound)','0079951704d88dc02074e7346c4ae242','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('9154b15e73ae4f22a370c815498bf6c5','q2-test','code',1,'# Checks that q2 has a readable answer, not whether it is right.
q2._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','b358c466826d6db8b1790ed0cc397f44','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('17207f6cc55a418690570a09c26a69a7','q3-heading','markdown',1,'## q3: Satisfy the most clauses (1 point)','db6eac420e91e95f78510346af6bf918','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('85599d9e8f594f1c990d13d2c980df67','q3-show','code',1,'q3.show()','4c126ade9a44ee473b4f1f5fc03e58d4','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('bf7e53e361844b6988036d340dcf39f9','q3','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q3.answer(assignment=...)','6bc5a6c3e13458d0821c67078f34c4e8','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('9bef109598da4a1484854168378dc228','q3-test','code',1,'# Checks that q3 has a readable answer, not whether it is right.
q3._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','21ceb521c09a03a3c9a4e675d44a006a','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('e1b6be96cd29424092126731aa6b68db','q4-heading','markdown',1,'## q4: Written question (3 points)

Explain.','5d366a847b5573b720e3abb574283b0a','e97139684dd94a0b873390035c078297');
INSERT INTO "source_cell" VALUES('3235ad56b3eb48a98bff89bfa06fa0c7','q4','markdown',0,'**Answer to q4:** (double-click to write here)','cb93d52d73bb85055af321742150875c','e97139684dd94a0b873390035c078297');
CREATE TABLE student (
	id VARCHAR(128) NOT NULL, 
	first_name VARCHAR(128), 
	last_name VARCHAR(128), 
	email VARCHAR(128), 
	lms_user_id VARCHAR(128), 
	PRIMARY KEY (id)
);
INSERT INTO "student" VALUES('ada',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('bo',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('extended',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('late',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('typo',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('unmarked',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('0429','Jörg','Müller','jm@uni.example',NULL);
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
INSERT INTO "submitted_assignment" VALUES('de37dfdb4f3b4a4787661b052dfe9e43','e7b8b054a1674aba968cd05383e4ce14','ada','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('7d4f9773c9e148e8bdd1002568f988ef','e7b8b054a1674aba968cd05383e4ce14','bo','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('bd6dc2165ac344a684b7b484495b5662','e7b8b054a1674aba968cd05383e4ce14','extended','2020-01-17 12:00:00.000000','1970-01-03 00:00:00.000000');
INSERT INTO "submitted_assignment" VALUES('2f7c8e98c8654b7cbb028a0e3697e9aa','e7b8b054a1674aba968cd05383e4ce14','late','2020-01-17 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('c519e7cd4e5843719c7f822e29fcf9aa','e7b8b054a1674aba968cd05383e4ce14','typo','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('8154ef152e0d4adbaf6141e7746880d6','e7b8b054a1674aba968cd05383e4ce14','unmarked','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('e4ca4242b0b049d899c7c506559a459d','e7b8b054a1674aba968cd05383e4ce14','0429','2020-01-15 12:00:00.000000',NULL);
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
INSERT INTO "submitted_notebook" VALUES('16b186c4e08a4305be63d731cc0ae448','de37dfdb4f3b4a4787661b052dfe9e43','e97139684dd94a0b873390035c078297',0,NULL);
INSERT INTO "submitted_notebook" VALUES('ccdc390c91d240429215ef976da5e0a5','7d4f9773c9e148e8bdd1002568f988ef','e97139684dd94a0b873390035c078297',0,NULL);
INSERT INTO "submitted_notebook" VALUES('2c2c4a68724442ce87ae9ebe06af83ba','bd6dc2165ac344a684b7b484495b5662','e97139684dd94a0b873390035c078297',0,NULL);
INSERT INTO "submitted_notebook" VALUES('59ee67106b21438886362a541f049dc0','2f7c8e98c8654b7cbb028a0e3697e9aa','e97139684dd94a0b873390035c078297',0,2.0);
INSERT INTO "submitted_notebook" VALUES('bfe4a6e4835a443cbab8ab5ae4efe438','c519e7cd4e5843719c7f822e29fcf9aa','e97139684dd94a0b873390035c078297',0,NULL);
INSERT INTO "submitted_notebook" VALUES('0b02b45f4861415ea19f4206b50957d2','8154ef152e0d4adbaf6141e7746880d6','e97139684dd94a0b873390035c078297',0,NULL);
INSERT INTO "submitted_notebook" VALUES('b8d6ce11de3f4994af3d61e1a9b32186','e4ca4242b0b049d899c7c506559a459d','e97139684dd94a0b873390035c078297',0,NULL);
CREATE TABLE task_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
COMMIT;
