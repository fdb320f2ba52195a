<?php
/** The table of scores. It is made when a leaderboard is first shown. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Holds the version of the table, once there is one. */
const TABLE_OPTION  = 'golf_solitaire_scores';
const TABLE_VERSION = 1;

function scores_table(): string {
	return $GLOBALS['wpdb']->prefix . 'golf_solitaire_scores';
}

function has_scores_table(): bool {
	return get_option( TABLE_OPTION ) >= TABLE_VERSION;
}

/**
 * A score is filed under the cards that it was played on. Only the solver can tell a day's deal, so
 * a page asks for the board of the cards that it shows, and a replay of easier ones is never seen.
 */
function make_scores_table(): void {
	global $wpdb;
	require_once ABSPATH . 'wp-admin/includes/upgrade.php';
	$table = scores_table();
	dbDelta(
		"CREATE TABLE $table (
			id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
			series varchar(256) NOT NULL,
			day date NOT NULL,
			deal int(10) unsigned NOT NULL,
			rule varchar(16) NOT NULL,
			user_id bigint(20) unsigned NOT NULL,
			browser char(64) NOT NULL,
			name varchar(24) NOT NULL,
			name_key char(32) NOT NULL,
			strokes tinyint(4) NOT NULL,
			replay varchar(80) NOT NULL,
			posted datetime NOT NULL,
			is_removed tinyint(1) NOT NULL DEFAULT 0,
			PRIMARY KEY  (id),
			KEY day (day),
			KEY user_id (user_id)
		) {$wpdb->get_charset_collate()};"
	);
	if ( $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', $wpdb->esc_like( $table ) ) ) ) {
		update_option( TABLE_OPTION, TABLE_VERSION );
	}
}

/**
 * @param string $clauses What follows WHERE, with a placeholder for each of $values.
 * @return object[] Rows, with their numbers as numbers.
 */
function find_scores( string $clauses, ...$values ): array {
	global $wpdb;
	$scores = $wpdb->get_results( $wpdb->prepare( 'SELECT * FROM ' . scores_table() . " WHERE $clauses", $values ) );
	if ( $wpdb->last_error ) {
		throw new Refusal( 500, 'failed', 'The scores could not be read.' );
	}
	foreach ( $scores as $score ) {
		foreach ( array( 'id', 'deal', 'user_id', 'strokes', 'is_removed' ) as $number ) {
			$score->$number = (int) $score->$number;
		}
	}
	return $scores;
}

/** @return object[] What a board shows for one day's cards: best first, and then as posted. */
function scores_on( Board $board, string $date, int $deal, string $rule ): array {
	return find_scores(
		'day = %s AND series = %s AND deal = %d AND rule = %s AND NOT is_removed ORDER BY strokes, id',
		$date,
		$board->series,
		$deal,
		$rule
	);
}

/**
 * A removed score keeps its row, so that it cannot be posted again and can be put back.
 *
 * @return int[] Those of $ids that changed.
 */
function set_removed( array $ids, bool $is_removed ): array {
	global $wpdb;
	return array_filter( $ids, fn( $id ) => $wpdb->update( scores_table(), array( 'is_removed' => (int) $is_removed ), compact( 'id' ) ) );
}
