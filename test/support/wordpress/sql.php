<?php
// Runs the statements in its argument on the test site's database, and fails if one does.
mysqli_report( MYSQLI_REPORT_ERROR | MYSQLI_REPORT_STRICT );
$database = new mysqli( 'localhost', 'root', '', 'wordpress', 0, getenv( 'TEST_SOCKET' ) );
$database->set_charset( 'utf8mb4' );
$database->multi_query( $argv[1] );
while ( $database->more_results() ) {
	$database->next_result();
}
