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
INSERT INTO "assignment" VALUES('40f0e8833fd148969a9293065c563499','week01','2020-01-15 22:59:00.000000','theory');
CREATE TABLE base_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	notebook_id VARCHAR(32) NOT NULL, 
	type VARCHAR(50), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id, type), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "base_cell" VALUES('e8b40d2b70fd4ba7a13d95bb0da6fd34','q1-test','bd693ea4f9034772a18e367772f64ded','GradeCell');
INSERT INTO "base_cell" VALUES('0736b85fec434823975f253777c24607','q2-test','bd693ea4f9034772a18e367772f64ded','GradeCell');
INSERT INTO "base_cell" VALUES('dde56adcedf14a16ad208aa109b7a92c','q3-test','bd693ea4f9034772a18e367772f64ded','GradeCell');
INSERT INTO "base_cell" VALUES('cc4aa799e492443bb584cd52253098eb','q4','bd693ea4f9034772a18e367772f64ded','GradeCell');
INSERT INTO "base_cell" VALUES('f943d37c8b144d1ab3cb353d8ec56a03','student','bd693ea4f9034772a18e367772f64ded','SolutionCell');
INSERT INTO "base_cell" VALUES('5f594714cfdb4495bc3803111c5094d1','q1','bd693ea4f9034772a18e367772f64ded','SolutionCell');
INSERT INTO "base_cell" VALUES('a178cf02cfea417f8645c6ff4c70cab2','q2','bd693ea4f9034772a18e367772f64ded','SolutionCell');
INSERT INTO "base_cell" VALUES('51265ffc84bb4deab790dabf2a98fe82','q3','bd693ea4f9034772a18e367772f64ded','SolutionCell');
INSERT INTO "base_cell" VALUES('3afff67224fc403ab56019cb076f2e44','q4','bd693ea4f9034772a18e367772f64ded','SolutionCell');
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
INSERT INTO "comment" VALUES('70114e3444aa4d828a362fd6dfdee846','5ffde2d7fe0e43f995ce3d9956f87784','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('d2dbabfa64a04f04b905abb651f14e1c','5ffde2d7fe0e43f995ce3d9956f87784','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('5ff6e081566645969e469f861c7c21d2','5ffde2d7fe0e43f995ce3d9956f87784','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('fd83a5b889174231845ab48936a40374','5ffde2d7fe0e43f995ce3d9956f87784','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('8bca46b1f39c4de2b8d023b51c6bd0fb','5ffde2d7fe0e43f995ce3d9956f87784','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
INSERT INTO "comment" VALUES('96553f8a7a7749b0b0594ad22250a085','49c7c9c8ea8f44198d393ecc5ac2a769','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('937e9f0bd2364db499753f866edb9ad5','49c7c9c8ea8f44198d393ecc5ac2a769','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('94644522a07a494eb61024d14fc13979','49c7c9c8ea8f44198d393ecc5ac2a769','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('8dbb21ed3b8341d48319b8a40126d9c8','49c7c9c8ea8f44198d393ecc5ac2a769','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('291e9428f27b4d4fb700c7e051f1e43e','49c7c9c8ea8f44198d393ecc5ac2a769','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
INSERT INTO "comment" VALUES('1d5b3f8bfad64c9f95b931a1f755eb47','d3537b31d8e3477f8ba003d116c11da8','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('4933421b3fc24693bbdf995b49102ecb','d3537b31d8e3477f8ba003d116c11da8','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('c071bd430e9548ceb25cd2a8fd8c1d7e','d3537b31d8e3477f8ba003d116c11da8','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('c39e0cd1146440859d0ca69cf4e693e2','d3537b31d8e3477f8ba003d116c11da8','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('7346f6c900f3431a928ba8dac8281c0d','d3537b31d8e3477f8ba003d116c11da8','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
INSERT INTO "comment" VALUES('84f9267c95c4417e9d9dfee6b1205343','57fe3b89afbb48aaaa8906a8e12d1ad7','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('621cbfc21a8d4ae1a0636eecb6723e97','57fe3b89afbb48aaaa8906a8e12d1ad7','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('6788a46401ec45cba30288c028810621','57fe3b89afbb48aaaa8906a8e12d1ad7','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('707eb2e7e4f049a0b17697b76eea7b40','57fe3b89afbb48aaaa8906a8e12d1ad7','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('7c2125d3f90e42709a1b9594350f71a1','57fe3b89afbb48aaaa8906a8e12d1ad7','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
INSERT INTO "comment" VALUES('06c34ead67bb4efb8e6d06bfb3d89319','f199718228144ede87cf0a9dd6d42974','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('253436a4c6334b94b8d2f43211a9a3de','f199718228144ede87cf0a9dd6d42974','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('4cff30c8e86e4285964eac905f65e731','f199718228144ede87cf0a9dd6d42974','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('1d462236c0ac412e8b720820e8755260','f199718228144ede87cf0a9dd6d42974','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('dd7dee430d9547d2845510a6266c25ce','f199718228144ede87cf0a9dd6d42974','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
INSERT INTO "comment" VALUES('c6c5f22eeec14f3793a5c99145158863','35b338e8f75d44978a9eb08b5c3724eb','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('9002adda97bc4b0896afeec8b9cb53e3','35b338e8f75d44978a9eb08b5c3724eb','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('9fa9fc917a70459495b15554eaf0b009','35b338e8f75d44978a9eb08b5c3724eb','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('ecbb7a07a4d74c95bba1eadeebb9a691','35b338e8f75d44978a9eb08b5c3724eb','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('5a8daf3a7e9c45bea8454746b8546568','35b338e8f75d44978a9eb08b5c3724eb','3afff67224fc403ab56019cb076f2e44',NULL,'Nearly.');
INSERT INTO "comment" VALUES('1cd48f4b8d7d434194764627b7b90752','a34358c84ff14b88bea621d984dfa919','f943d37c8b144d1ab3cb353d8ec56a03',NULL,NULL);
INSERT INTO "comment" VALUES('3595c20d0c9c46d1a7082b3d7575391f','a34358c84ff14b88bea621d984dfa919','5f594714cfdb4495bc3803111c5094d1',NULL,NULL);
INSERT INTO "comment" VALUES('19741a86e7074a0f8ed568f1e2d2597b','a34358c84ff14b88bea621d984dfa919','a178cf02cfea417f8645c6ff4c70cab2',NULL,NULL);
INSERT INTO "comment" VALUES('dc61d08030504a4e9be1cce17f2e80e4','a34358c84ff14b88bea621d984dfa919','51265ffc84bb4deab790dabf2a98fe82',NULL,NULL);
INSERT INTO "comment" VALUES('09459c1e6cdc4130a9d68936684c3475','a34358c84ff14b88bea621d984dfa919','3afff67224fc403ab56019cb076f2e44',NULL,NULL);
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
INSERT INTO "grade" VALUES('3425ae76d6ed494bb516f19478431969','5ffde2d7fe0e43f995ce3d9956f87784','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('20b027e0e822473493a715b1c6e0cdbd','5ffde2d7fe0e43f995ce3d9956f87784','0736b85fec434823975f253777c24607',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7083bdc6b5094a6882f777a245c611e2','5ffde2d7fe0e43f995ce3d9956f87784','dde56adcedf14a16ad208aa109b7a92c',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('83e3334fde534576ae939dd7b711ef53','5ffde2d7fe0e43f995ce3d9956f87784','cc4aa799e492443bb584cd52253098eb',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b05c8fba1f51442f93cffac6808aca38','49c7c9c8ea8f44198d393ecc5ac2a769','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3c00a9d85e194830b7c1461cf466ba03','49c7c9c8ea8f44198d393ecc5ac2a769','0736b85fec434823975f253777c24607',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0d250b56f9cc4fcca2a50c412cfedc2c','49c7c9c8ea8f44198d393ecc5ac2a769','dde56adcedf14a16ad208aa109b7a92c',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('82182b96f9584f7ea7d23f1b66d4a858','49c7c9c8ea8f44198d393ecc5ac2a769','cc4aa799e492443bb584cd52253098eb',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e9d6bde1671d4699b9182817c3edee21','d3537b31d8e3477f8ba003d116c11da8','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7a5b903c49104433a8362812be93ff7c','d3537b31d8e3477f8ba003d116c11da8','0736b85fec434823975f253777c24607',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('98bda278b4944f4c95eb86ce4957d105','d3537b31d8e3477f8ba003d116c11da8','dde56adcedf14a16ad208aa109b7a92c',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7ba3fc9cefb84371bd83aee6bab2fabe','d3537b31d8e3477f8ba003d116c11da8','cc4aa799e492443bb584cd52253098eb',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d16dbcc812d544be82037371265dc052','57fe3b89afbb48aaaa8906a8e12d1ad7','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('993375b222fc47c9bd6aa116a92ecf3a','57fe3b89afbb48aaaa8906a8e12d1ad7','0736b85fec434823975f253777c24607',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3667dcdf46854c9893d312bd4ae7a0a1','57fe3b89afbb48aaaa8906a8e12d1ad7','dde56adcedf14a16ad208aa109b7a92c',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('00f1a0f0e48242e69e9fed3b7aab5040','57fe3b89afbb48aaaa8906a8e12d1ad7','cc4aa799e492443bb584cd52253098eb',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4d91777c0f8e40ed9303ff5e3f6664e3','f199718228144ede87cf0a9dd6d42974','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('5bd3c96444984daa8f8c0fb4e51cbb0e','f199718228144ede87cf0a9dd6d42974','0736b85fec434823975f253777c24607',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('23f1e400241842a3b1b14319eaafa8b9','f199718228144ede87cf0a9dd6d42974','dde56adcedf14a16ad208aa109b7a92c',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('da1b0daf3f8742e0a9b480e068f61d7f','f199718228144ede87cf0a9dd6d42974','cc4aa799e492443bb584cd52253098eb',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('70d128d601304fadb3adef990b671f00','35b338e8f75d44978a9eb08b5c3724eb','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0ed55b2f32f54987bbd3ca56153e15cc','35b338e8f75d44978a9eb08b5c3724eb','0736b85fec434823975f253777c24607',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('09c86e90e4124cf58a460402c2be2ed2','35b338e8f75d44978a9eb08b5c3724eb','dde56adcedf14a16ad208aa109b7a92c',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('9ad90014fd4b466a99422306d226b298','35b338e8f75d44978a9eb08b5c3724eb','cc4aa799e492443bb584cd52253098eb',NULL,2.5,NULL,0);
INSERT INTO "grade" VALUES('0706c7907eb942b4b40707688f1dfb56','a34358c84ff14b88bea621d984dfa919','e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0178ea9e69aa4f398b26ee31916cb929','a34358c84ff14b88bea621d984dfa919','0736b85fec434823975f253777c24607',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('e08ac853276b4553b64b7b6f3d5a0693','a34358c84ff14b88bea621d984dfa919','dde56adcedf14a16ad208aa109b7a92c',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('a447033ac65a4372813f7f000d6095d0','a34358c84ff14b88bea621d984dfa919','cc4aa799e492443bb584cd52253098eb',0.0,NULL,NULL,0);
CREATE TABLE grade_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "grade_cells" VALUES('e8b40d2b70fd4ba7a13d95bb0da6fd34',4.0,'code');
INSERT INTO "grade_cells" VALUES('0736b85fec434823975f253777c24607',2.0,'code');
INSERT INTO "grade_cells" VALUES('dde56adcedf14a16ad208aa109b7a92c',1.0,'code');
INSERT INTO "grade_cells" VALUES('cc4aa799e492443bb584cd52253098eb',3.0,'markdown');
CREATE TABLE notebook (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	assignment_id VARCHAR(32), 
	kernelspec VARCHAR(1024), 
	PRIMARY KEY (id), 
	UNIQUE (name, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id)
);
INSERT INTO "notebook" VALUES('bd693ea4f9034772a18e367772f64ded','week01','40f0e8833fd148969a9293065c563499','{"name": "python3", "display_name": "Python 3", "language": "python"}');
CREATE TABLE solution_cells (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "solution_cells" VALUES('f943d37c8b144d1ab3cb353d8ec56a03');
INSERT INTO "solution_cells" VALUES('5f594714cfdb4495bc3803111c5094d1');
INSERT INTO "solution_cells" VALUES('a178cf02cfea417f8645c6ff4c70cab2');
INSERT INTO "solution_cells" VALUES('51265ffc84bb4deab790dabf2a98fe82');
INSERT INTO "solution_cells" VALUES('3afff67224fc403ab56019cb076f2e44');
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
INSERT INTO "source_cell" VALUES('8039708441434ab397800d794472c36c','sheet-intro','markdown',1,'# A stored sheet

**Due:** 2020-01-15 23:59 CET

1. Type your id into the first code cell and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. The notebook is run again for marking, from top to bottom and without a network.

Keep `sheet_week01.py` and `sheet_week01.variants` in the same folder as this notebook.','dcf82317bfe119a8d161cbdcf65fe84a','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('697356784b344dc981e7b1bf4518496e','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week01 import open_sheet
q1, q2, q3 = open_sheet(STUDENT, "q1 q2 q3")','0658b06110df421bb614e82f14678765','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('96d79844c5ef4516b815a748b89103dd','text-1','markdown',1,'Read this first.','4070d31fc8c01dbc211c935ccd43e051','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('d6e0a3aede8842f5aa1a367030fa77bf','q1-heading','markdown',1,'## q1: A separating hyperplane (4 points)','de33a82d1ac816f581c5eb528eeaf28e','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('99e99261afe0468db89994098ccda819','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('eb2b3667fc4e4cbebc997c280f0a1841','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(w=..., u=...)','a5c33bac0f8d1320c4716077575a3642','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('4ab2408b9a84472eb77d108a3af4d7c3','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8c26fc4ef133ca11ebe66856b1b26e1c','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('02b83f594b8f46b4826971268a93395b','q2-heading','markdown',1,'## q2: The generalization bound (2 points)','82b22a3c89a0328fa2e971c59bebbb3d','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('40d4c362619f482c9bc70cb37d5d0d69','q2-show','code',1,'q2.show()','ebcbdbaf370302729d5ad514107f74fd','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('b9d6e9d53e7e4e97b30735e3932abbb6','q2','code',0,'# Write the function. It is marked on instances that you do not see.
def generalization_bound(n, vc_dimension, delta):
    ...


q2.answer(generalization_bound)','0079951704d88dc02074e7346c4ae242','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('0905a08aacab498f9c89950f97e5b8c8','q2-test','code',1,'# Checks that q2 has a readable answer, not whether it is right.
q2._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','b358c466826d6db8b1790ed0cc397f44','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('5077eb27da6345c7a8017e7401fc6995','q3-heading','markdown',1,'## q3: Satisfy the most clauses (1 point)','db6eac420e91e95f78510346af6bf918','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('66c64c8f3bce4a08aea5c0e8fd147102','q3-show','code',1,'q3.show()','4c126ade9a44ee473b4f1f5fc03e58d4','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('25e1ac8191794a5a9306a87c2f3d35be','q3','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q3.answer(assignment=...)','6bc5a6c3e13458d0821c67078f34c4e8','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('0d8f772d34e14688ac8422c295eca16e','q3-test','code',1,'# Checks that q3 has a readable answer, not whether it is right.
q3._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','21ceb521c09a03a3c9a4e675d44a006a','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('70cb3326c26544c2aaef7e868cb763fd','q4-heading','markdown',1,'## q4: Written question (3 points)

Explain.','5d366a847b5573b720e3abb574283b0a','bd693ea4f9034772a18e367772f64ded');
INSERT INTO "source_cell" VALUES('47cc37c6c8df4e77a6a975eefcddd11f','q4','markdown',0,'**Answer to q4:** (double-click to write here)','cb93d52d73bb85055af321742150875c','bd693ea4f9034772a18e367772f64ded');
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
INSERT INTO "student" VALUES('unmarked',NULL,NULL,NULL,NULL);
INSERT INTO "student" VALUES('0429','Jörg','Müller','jm@uni.example',NULL);
INSERT INTO "student" VALUES('typo',NULL,NULL,NULL,NULL);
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
INSERT INTO "submitted_assignment" VALUES('3c0e41e2be0a487f842d948d2d5f86e6','40f0e8833fd148969a9293065c563499','ada','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('c62de73de36f48a19d20181273f3d1ff','40f0e8833fd148969a9293065c563499','bo','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('43f61600b797402e8ce7fc6a3c8b1569','40f0e8833fd148969a9293065c563499','extended','2020-01-17 12:00:00.000000','1970-01-03 00:00:00.000000');
INSERT INTO "submitted_assignment" VALUES('27beaeb1e50345099ed6a04bed68f68f','40f0e8833fd148969a9293065c563499','late','2020-01-17 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('2c07900260884c81ac3b9c0ceff7bfd2','40f0e8833fd148969a9293065c563499','unmarked','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('6b76c596dc3c4b99a51ee991d2cc0382','40f0e8833fd148969a9293065c563499','0429','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('d95e7bdf39634d3fbf2e1a2c1d996dcb','40f0e8833fd148969a9293065c563499','typo','2020-01-15 12:00:00.000000',NULL);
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
INSERT INTO "submitted_notebook" VALUES('5ffde2d7fe0e43f995ce3d9956f87784','3c0e41e2be0a487f842d948d2d5f86e6','bd693ea4f9034772a18e367772f64ded',0,NULL);
INSERT INTO "submitted_notebook" VALUES('49c7c9c8ea8f44198d393ecc5ac2a769','c62de73de36f48a19d20181273f3d1ff','bd693ea4f9034772a18e367772f64ded',0,NULL);
INSERT INTO "submitted_notebook" VALUES('d3537b31d8e3477f8ba003d116c11da8','43f61600b797402e8ce7fc6a3c8b1569','bd693ea4f9034772a18e367772f64ded',0,NULL);
INSERT INTO "submitted_notebook" VALUES('57fe3b89afbb48aaaa8906a8e12d1ad7','27beaeb1e50345099ed6a04bed68f68f','bd693ea4f9034772a18e367772f64ded',0,2.0);
INSERT INTO "submitted_notebook" VALUES('f199718228144ede87cf0a9dd6d42974','2c07900260884c81ac3b9c0ceff7bfd2','bd693ea4f9034772a18e367772f64ded',0,NULL);
INSERT INTO "submitted_notebook" VALUES('35b338e8f75d44978a9eb08b5c3724eb','6b76c596dc3c4b99a51ee991d2cc0382','bd693ea4f9034772a18e367772f64ded',0,NULL);
INSERT INTO "submitted_notebook" VALUES('a34358c84ff14b88bea621d984dfa919','d95e7bdf39634d3fbf2e1a2c1d996dcb','bd693ea4f9034772a18e367772f64ded',0,NULL);
CREATE TABLE task_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
COMMIT;
