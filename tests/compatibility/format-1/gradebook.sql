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
INSERT INTO "assignment" VALUES('3c1c8b495b31411cb2a2080ee8885783','week01','2020-01-15 22:59:00.000000','theory');
CREATE TABLE base_cell (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	notebook_id VARCHAR(32) NOT NULL, 
	type VARCHAR(50), 
	PRIMARY KEY (id), 
	UNIQUE (name, notebook_id, type), 
	FOREIGN KEY(notebook_id) REFERENCES notebook (id)
);
INSERT INTO "base_cell" VALUES('e0c6fb4f1d534a7698071cc52587c7cd','q1-test','51bcf46664dd42478d943e6b148b32cd','GradeCell');
INSERT INTO "base_cell" VALUES('bd4f52723c1740519cf6b4f45a282f85','q2-test','51bcf46664dd42478d943e6b148b32cd','GradeCell');
INSERT INTO "base_cell" VALUES('54b0cbba54084154b7ee240cb5eec148','q3-test','51bcf46664dd42478d943e6b148b32cd','GradeCell');
INSERT INTO "base_cell" VALUES('f745d198dd4b4b2a822c64a643cc8e47','q4','51bcf46664dd42478d943e6b148b32cd','GradeCell');
INSERT INTO "base_cell" VALUES('5598d65d53e7412a9fa51a9c81fedb93','student','51bcf46664dd42478d943e6b148b32cd','SolutionCell');
INSERT INTO "base_cell" VALUES('0b3b3bd6695f4934a65126712ff8452e','q1','51bcf46664dd42478d943e6b148b32cd','SolutionCell');
INSERT INTO "base_cell" VALUES('a904df8dd45a4b4b8d9a35e39362bb9b','q2','51bcf46664dd42478d943e6b148b32cd','SolutionCell');
INSERT INTO "base_cell" VALUES('173a9c3a08ad49a6ba52eb038fc7e87a','q3','51bcf46664dd42478d943e6b148b32cd','SolutionCell');
INSERT INTO "base_cell" VALUES('af6a33ea9bbd48cabb910c55d067f2ea','q4','51bcf46664dd42478d943e6b148b32cd','SolutionCell');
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
INSERT INTO "comment" VALUES('31146d0c51284a69ab9f5a92f5da61b5','b56f545c660842848f9b030a6842080e','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('ba91420065a745eebbf4c7790977c2a6','b56f545c660842848f9b030a6842080e','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('92cdd1d7319549a4b0ed22559082fd1a','b56f545c660842848f9b030a6842080e','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('562759eab4994dadad8f9fc2c054270c','b56f545c660842848f9b030a6842080e','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('1e3fff613cd44054a60c2aac8a10a6bb','b56f545c660842848f9b030a6842080e','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
INSERT INTO "comment" VALUES('58c2ae0028924714a4450f37c7a573a8','194e3e9e65b949dca9429bce62746680','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('8bbe302d3ab3489491a1f4d4e0733591','194e3e9e65b949dca9429bce62746680','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('d7ab2437bb3949bb81256fe28dad1ad5','194e3e9e65b949dca9429bce62746680','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('f124af69af1647b894dc381bacfa5a74','194e3e9e65b949dca9429bce62746680','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('4d099627600e4c02be540971518070f5','194e3e9e65b949dca9429bce62746680','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
INSERT INTO "comment" VALUES('abdda545a011419c897ebec61463d5c8','00bc0e3e547e44348791930a03d32154','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('a25bcbbeb6864fa983e12bae6f03203d','00bc0e3e547e44348791930a03d32154','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('9ad3fe136c12437db115e5029fb4902f','00bc0e3e547e44348791930a03d32154','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('ce24b7c4e0704d429413d6bbf8b6607c','00bc0e3e547e44348791930a03d32154','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('b2d07f755d4e4b20af0458e160551bb2','00bc0e3e547e44348791930a03d32154','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
INSERT INTO "comment" VALUES('b93d620b9e5a46ca88c3a44badc7edda','1826d7f6e5234f09b1c4c990c008daaf','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('79f4396e9d404be787a403bb43463d5f','1826d7f6e5234f09b1c4c990c008daaf','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('3f6043b42a3a4324b47b75dcb21d3a60','1826d7f6e5234f09b1c4c990c008daaf','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('4a3e6ea3d16b416998b84609709fb771','1826d7f6e5234f09b1c4c990c008daaf','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('8ba1de42b2ac4237b573ffa1e52784d9','1826d7f6e5234f09b1c4c990c008daaf','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
INSERT INTO "comment" VALUES('8d0a4cc4678e469aba94441da09ef31c','56096aff1ef2409e98a1e279ac6772fa','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('22077ebec65241a3836cee5f146407b5','56096aff1ef2409e98a1e279ac6772fa','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('2cf54a0af718422ca929306f1eb091f7','56096aff1ef2409e98a1e279ac6772fa','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('aeaba3da3642496eb870205bd77ef8a9','56096aff1ef2409e98a1e279ac6772fa','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('47ac7d39c8fc4717ad03397169c16416','56096aff1ef2409e98a1e279ac6772fa','af6a33ea9bbd48cabb910c55d067f2ea',NULL,'Nearly.');
INSERT INTO "comment" VALUES('b2274e0b15564abeb91786887454434f','34a4f6ea53b640cf8762cc69e56e047d','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('ad07125e62fd4af9981326e16b7c12e1','34a4f6ea53b640cf8762cc69e56e047d','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('964eee20d7d0427b9b7f335814acca69','34a4f6ea53b640cf8762cc69e56e047d','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('c92cbd1556dd4a46b710b82e22db31ee','34a4f6ea53b640cf8762cc69e56e047d','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('1b941be0c8354bf48911296e20d46a82','34a4f6ea53b640cf8762cc69e56e047d','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
INSERT INTO "comment" VALUES('471c892c1a5c4027a214fd99e7c52dae','bf1af4e4783842d3b3f921911b58aa27','5598d65d53e7412a9fa51a9c81fedb93',NULL,NULL);
INSERT INTO "comment" VALUES('3a5bb4d7b48b4fd1bb51ad1de92e4f64','bf1af4e4783842d3b3f921911b58aa27','0b3b3bd6695f4934a65126712ff8452e',NULL,NULL);
INSERT INTO "comment" VALUES('6755a1c50d7c4818ae27ae854b25f929','bf1af4e4783842d3b3f921911b58aa27','a904df8dd45a4b4b8d9a35e39362bb9b',NULL,NULL);
INSERT INTO "comment" VALUES('81313a8bc03e4daa921429b2f400f530','bf1af4e4783842d3b3f921911b58aa27','173a9c3a08ad49a6ba52eb038fc7e87a',NULL,NULL);
INSERT INTO "comment" VALUES('f9ffd860f4fe472f878a7225bd1caace','bf1af4e4783842d3b3f921911b58aa27','af6a33ea9bbd48cabb910c55d067f2ea',NULL,NULL);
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
INSERT INTO "grade" VALUES('348cba025e4e4671bc8438327e5c4b86','b56f545c660842848f9b030a6842080e','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('894f6b67025846fa98eeba68de09b7e2','b56f545c660842848f9b030a6842080e','bd4f52723c1740519cf6b4f45a282f85',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('7004bdd1000f4634a8f70d172f81b850','b56f545c660842848f9b030a6842080e','54b0cbba54084154b7ee240cb5eec148',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('b91147666fdc4e848cd8fdd0bbbbb35a','b56f545c660842848f9b030a6842080e','f745d198dd4b4b2a822c64a643cc8e47',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('43ec99253c6e4c82b3f3e356e693c48e','194e3e9e65b949dca9429bce62746680','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('de7a89468c9b4444935079587a612597','194e3e9e65b949dca9429bce62746680','bd4f52723c1740519cf6b4f45a282f85',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d894a8a5573b47218f837a1d49337b33','194e3e9e65b949dca9429bce62746680','54b0cbba54084154b7ee240cb5eec148',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8b746764e6624382a728a34280f56fbd','194e3e9e65b949dca9429bce62746680','f745d198dd4b4b2a822c64a643cc8e47',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f07ee421635c4ae48e67503bd5490d26','00bc0e3e547e44348791930a03d32154','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('3780ab33f7cb4a1d866841a92b3ea5d0','00bc0e3e547e44348791930a03d32154','bd4f52723c1740519cf6b4f45a282f85',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('542b853834d84ee59ab7f19f6084aa6e','00bc0e3e547e44348791930a03d32154','54b0cbba54084154b7ee240cb5eec148',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('f83e175257894fa994ea761a4ce6eb59','00bc0e3e547e44348791930a03d32154','f745d198dd4b4b2a822c64a643cc8e47',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c0fefb6e39a4497c91396ff66d457558','1826d7f6e5234f09b1c4c990c008daaf','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('ffbf588efc754732a7c17fdbbd3f1c05','1826d7f6e5234f09b1c4c990c008daaf','bd4f52723c1740519cf6b4f45a282f85',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('220adfa5588e4e1baff5c52bc01a1b1e','1826d7f6e5234f09b1c4c990c008daaf','54b0cbba54084154b7ee240cb5eec148',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('8135921dee05408caf4ae83990371a81','1826d7f6e5234f09b1c4c990c008daaf','f745d198dd4b4b2a822c64a643cc8e47',0.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('30f83f41194545bebdda835becfd0fd6','56096aff1ef2409e98a1e279ac6772fa','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('0e2a88b9a0f64381b861b4d202f58aef','56096aff1ef2409e98a1e279ac6772fa','bd4f52723c1740519cf6b4f45a282f85',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('dd87568dbaa14bea92c17d271a1fee06','56096aff1ef2409e98a1e279ac6772fa','54b0cbba54084154b7ee240cb5eec148',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('4bbc42a670ae4e90ac9fd065dd9fa829','56096aff1ef2409e98a1e279ac6772fa','f745d198dd4b4b2a822c64a643cc8e47',NULL,2.5,NULL,0);
INSERT INTO "grade" VALUES('d328ef453ad84db1b056357ddfb4f927','34a4f6ea53b640cf8762cc69e56e047d','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('88ae8e1246f14e55b7cc1a895af552d2','34a4f6ea53b640cf8762cc69e56e047d','bd4f52723c1740519cf6b4f45a282f85',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('d8f639941a8e42928654baae16cf75f2','34a4f6ea53b640cf8762cc69e56e047d','54b0cbba54084154b7ee240cb5eec148',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('cb86a965126642eaaee12cbba255be40','34a4f6ea53b640cf8762cc69e56e047d','f745d198dd4b4b2a822c64a643cc8e47',NULL,NULL,NULL,1);
INSERT INTO "grade" VALUES('0bb63fc23f754f65962133f69082adc5','bf1af4e4783842d3b3f921911b58aa27','e0c6fb4f1d534a7698071cc52587c7cd',4.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('c82cb9243cc34fb487e0ce2f640a3bcd','bf1af4e4783842d3b3f921911b58aa27','bd4f52723c1740519cf6b4f45a282f85',2.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('5ac728a1d7b14fa88801947d556e608d','bf1af4e4783842d3b3f921911b58aa27','54b0cbba54084154b7ee240cb5eec148',1.0,NULL,NULL,0);
INSERT INTO "grade" VALUES('82c773e4392f42d6add85619b62502df','bf1af4e4783842d3b3f921911b58aa27','f745d198dd4b4b2a822c64a643cc8e47',0.0,NULL,NULL,0);
CREATE TABLE grade_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "grade_cells" VALUES('e0c6fb4f1d534a7698071cc52587c7cd',4.0,'code');
INSERT INTO "grade_cells" VALUES('bd4f52723c1740519cf6b4f45a282f85',2.0,'code');
INSERT INTO "grade_cells" VALUES('54b0cbba54084154b7ee240cb5eec148',1.0,'code');
INSERT INTO "grade_cells" VALUES('f745d198dd4b4b2a822c64a643cc8e47',3.0,'markdown');
CREATE TABLE notebook (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	assignment_id VARCHAR(32), 
	kernelspec VARCHAR(1024), 
	PRIMARY KEY (id), 
	UNIQUE (name, assignment_id), 
	FOREIGN KEY(assignment_id) REFERENCES assignment (id)
);
INSERT INTO "notebook" VALUES('51bcf46664dd42478d943e6b148b32cd','week01','3c1c8b495b31411cb2a2080ee8885783','{"name": "python3", "display_name": "Python 3", "language": "python"}');
CREATE TABLE solution_cells (
	id VARCHAR(32) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
INSERT INTO "solution_cells" VALUES('5598d65d53e7412a9fa51a9c81fedb93');
INSERT INTO "solution_cells" VALUES('0b3b3bd6695f4934a65126712ff8452e');
INSERT INTO "solution_cells" VALUES('a904df8dd45a4b4b8d9a35e39362bb9b');
INSERT INTO "solution_cells" VALUES('173a9c3a08ad49a6ba52eb038fc7e87a');
INSERT INTO "solution_cells" VALUES('af6a33ea9bbd48cabb910c55d067f2ea');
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
INSERT INTO "source_cell" VALUES('485235e59e914a7494cb88a89e8d62fd','sheet-intro','markdown',1,'# A stored sheet

**Due:** 2020-01-15 23:59 CET

1. Type your id into the first code cell and run it. You get your own variant of each question.
2. Run a question''s first cell to see it. Work in the answer cell, and add cells as you like.
3. `answer(...)` tells you how it read your answer, not whether it is right. The last call counts.
4. Before you hand in, restart the kernel, run all cells and save. The notebook is run again for marking, from top to bottom and without a network.

Keep `sheet_week01.py` and `sheet_week01.variants` in the same folder as this notebook.','dcf82317bfe119a8d161cbdcf65fe84a','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('74e06bf0dade4f0eb3340d84cfcd4192','student','code',0,'# Type your student id between the quotes. On JupyterHub you may leave it empty.
STUDENT = ""

from sheet_week01 import open_sheet
q1, q2, q3 = open_sheet(STUDENT)','30639a8a23923e0f67c2b3211c3880f7','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('2dd95f2b47cb47f0a209b39494908295','text-1','markdown',1,'Read this first.','4070d31fc8c01dbc211c935ccd43e051','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('23eac4fee2b74efca6ce497e5b5d5adb','q1-heading','markdown',1,'## q1: A separating hyperplane (4 points)','de33a82d1ac816f581c5eb528eeaf28e','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('c133e94a4bfd4842b4c3b922e2d024b0','q1-show','code',1,'q1.show()','8cadb701024948be1498ce4589dfcdc8','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('6051df86aa584f12bd6e42cc9429ca86','q1','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q1.answer(w=..., u=...)','a5c33bac0f8d1320c4716077575a3642','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('bdfc9d59cfd649b0b3a3cff3ce850224','q1-test','code',1,'# Checks that q1 has a readable answer, not whether it is right.
q1._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','8c26fc4ef133ca11ebe66856b1b26e1c','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('ca34fe40d8d84f6b8dd708c0b35bbb36','q2-heading','markdown',1,'## q2: The generalization bound (2 points)','82b22a3c89a0328fa2e971c59bebbb3d','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('49c2cb73e8b9456b80dbc73e7678ad70','q2-show','code',1,'q2.show()','ebcbdbaf370302729d5ad514107f74fd','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('8e777e8dc9984aa782d80b091ff2ee64','q2','code',0,'# Write the function. It is marked on instances that you do not see.
def generalization_bound(n, vc_dimension, delta):
    ...


q2.answer(generalization_bound)','0079951704d88dc02074e7346c4ae242','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('03b8cf9b72ac4aea9247c674806f5bdd','q2-test','code',1,'# Checks that q2 has a readable answer, not whether it is right.
q2._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','b358c466826d6db8b1790ed0cc397f44','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('20cb4ab7ced942488fd78396553360d6','q3-heading','markdown',1,'## q3: Satisfy the most clauses (1 point)','db6eac420e91e95f78510346af6bf918','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('44f4f0262ecb47a783c0fc580bb12675','q3-show','code',1,'q3.show()','4c126ade9a44ee473b4f1f5fc03e58d4','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('fa3bfc8138e34ca39e1bff392b6abda3','q3','code',0,'# Replace each ... with a value, a variable, or text such as "1/3".
q3.answer(assignment=...)','6bc5a6c3e13458d0821c67078f34c4e8','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('7bc189002928489a9a6e41432a7a39a5','q3-test','code',1,'# Checks that q3 has a readable answer, not whether it is right.
q3._require_answer()
### BEGIN HIDDEN TESTS
raise RuntimeError("Not marked: run shatterproof grade, or nbgrader in the course folder.")
### END HIDDEN TESTS','21ceb521c09a03a3c9a4e675d44a006a','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('74721861552a44589783c22961020be7','q4-heading','markdown',1,'## q4: Written question (3 points)

Explain.','5d366a847b5573b720e3abb574283b0a','51bcf46664dd42478d943e6b148b32cd');
INSERT INTO "source_cell" VALUES('05bf9108035d4397a264701a7b9f51e0','q4','markdown',0,'**Answer to q4:** (double-click to write here)','cb93d52d73bb85055af321742150875c','51bcf46664dd42478d943e6b148b32cd');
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
INSERT INTO "student" VALUES('0429','Jörg','Müller','jm@uni.example',NULL);
INSERT INTO "student" VALUES('unmarked',NULL,NULL,NULL,NULL);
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
INSERT INTO "submitted_assignment" VALUES('117151087b364a6d94c67b6ad6e1ddfd','3c1c8b495b31411cb2a2080ee8885783','ada','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('7e31a855f3e343aaae02bff7248c05a9','3c1c8b495b31411cb2a2080ee8885783','bo','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('612acc0698aa47ea8b2b78a26e8d0f7f','3c1c8b495b31411cb2a2080ee8885783','extended','2020-01-17 12:00:00.000000','1970-01-03 00:00:00.000000');
INSERT INTO "submitted_assignment" VALUES('3942ea143aef419892b69dfb6499c51a','3c1c8b495b31411cb2a2080ee8885783','late','2020-01-17 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('ba38f170b2d744f384981a913d3fd7ec','3c1c8b495b31411cb2a2080ee8885783','0429','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('ab49c17371b64fe788d31f855a10e4e0','3c1c8b495b31411cb2a2080ee8885783','unmarked','2020-01-15 12:00:00.000000',NULL);
INSERT INTO "submitted_assignment" VALUES('94749fafc51c420fb0046b5b57bd101c','3c1c8b495b31411cb2a2080ee8885783','typo','2020-01-15 12:00:00.000000',NULL);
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
INSERT INTO "submitted_notebook" VALUES('b56f545c660842848f9b030a6842080e','117151087b364a6d94c67b6ad6e1ddfd','51bcf46664dd42478d943e6b148b32cd',0,NULL);
INSERT INTO "submitted_notebook" VALUES('194e3e9e65b949dca9429bce62746680','7e31a855f3e343aaae02bff7248c05a9','51bcf46664dd42478d943e6b148b32cd',0,NULL);
INSERT INTO "submitted_notebook" VALUES('00bc0e3e547e44348791930a03d32154','612acc0698aa47ea8b2b78a26e8d0f7f','51bcf46664dd42478d943e6b148b32cd',0,NULL);
INSERT INTO "submitted_notebook" VALUES('1826d7f6e5234f09b1c4c990c008daaf','3942ea143aef419892b69dfb6499c51a','51bcf46664dd42478d943e6b148b32cd',0,2.0);
INSERT INTO "submitted_notebook" VALUES('56096aff1ef2409e98a1e279ac6772fa','ba38f170b2d744f384981a913d3fd7ec','51bcf46664dd42478d943e6b148b32cd',0,NULL);
INSERT INTO "submitted_notebook" VALUES('34a4f6ea53b640cf8762cc69e56e047d','ab49c17371b64fe788d31f855a10e4e0','51bcf46664dd42478d943e6b148b32cd',0,NULL);
INSERT INTO "submitted_notebook" VALUES('bf1af4e4783842d3b3f921911b58aa27','94749fafc51c420fb0046b5b57bd101c','51bcf46664dd42478d943e6b148b32cd',0,NULL);
CREATE TABLE task_cells (
	id VARCHAR(32) NOT NULL, 
	max_score FLOAT NOT NULL, 
	cell_type VARCHAR(8) NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(id) REFERENCES base_cell (id)
);
COMMIT;
