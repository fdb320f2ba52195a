<?php
/** All of the club’s tables, as SQL that puts them back as they are now. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Each table's primary key, and how many rows to read at once. A text of progress may be 2 MB. */
const BACKUP_ORDER = array(
	'player_scores' => array( 'id', 500 ),
	'days'          => array( 'series_id, day', 500 ),
	'series'        => array( 'id', 500 ),
	'players'       => array( 'id', 500 ),
	'browsers'      => array( 'key_hash', 500 ),
	'tickets'       => array( 'hash', 500 ),
	'erasures'      => array( 'user_id, era', 500 ),
	'progress_log'  => array( 'user_id, era, number', 5 ),
);

function send_backup(): void {
	global $wpdb;
	start_download( 'application/sql', 'golf-backup-' . today_in( site_time_zone() ) . '.sql' );
	// One snapshot, so that play during a long download cannot shift the rows. The import is whole or nothing too.
	run_sql( 'START TRANSACTION' );
	send_line( "-- Golf Solitaire's tables. Importing this file replaces what they hold." );
	send_line( 'SET NAMES ' . ( $wpdb->charset ?: 'utf8mb4' ) . ';' );
	foreach ( array_keys( TABLES ) as $name ) {
		send_line( creation_of( $name ) . ';' );
	}
	send_line( 'START TRANSACTION;' );
	foreach ( array_keys( TABLES ) as $name ) {
		send_line( 'DELETE FROM ' . table( $name ) . ';' );
		send_inserts( $name, ...BACKUP_ORDER[ $name ] );
	}
	send_line( 'COMMIT;' );
	run_sql( 'COMMIT' );
}

function send_inserts( string $name, string $order, int $batch ): void {
	global $wpdb;
	$quote = fn( ?string $value ): string => null === $value ? 'NULL' : $wpdb->remove_placeholder_escape( $wpdb->prepare( '%s', $value ) );
	for ( $skipped = 0; $rows = select_rows( "SELECT * FROM {{$name}} ORDER BY $order LIMIT %d, %d", $skipped, $batch ); $skipped += $batch ) {
		foreach ( $rows as $row ) {
			send_line( sprintf( 'INSERT INTO %s (%s) VALUES (%s);', table( $name ), implode( ', ', array_keys( (array) $row ) ), implode( ', ', array_map( $quote, (array) $row ) ) ) );
		}
	}
}
