<?php
/** Takes in the table and the user meta of version 1. Each step can be repeated, so a request that runs out of time leaves the rest to the next. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** A few candidates in a hundred suit even the hardest settings, so a true deal is always among this many. */
const CANDIDATES_SEARCHED = 1000;

/** The old table is left, empty, since another request may still be reading it. */
function take_in_version_1(): void {
	take_in_progress();
	if ( ! table_exists( 'scores' ) ) {
		return;
	}
	take_in_series();
	take_in_players();
	foreach ( select_column( 'SELECT DISTINCT day FROM {scores} ORDER BY day' ) as $day ) {
		take_in_day( $day );
	}
}

function take_in_progress(): void {
	global $wpdb;
	$key = version_1_progress_key();
	foreach ( select_rows( "SELECT umeta_id, user_id FROM $wpdb->usermeta WHERE meta_key = %s", $key ) as $meta ) {
		// One text at a time, since each may be 2 MB.
		$text = json_decode( (string) select_value( "SELECT meta_value FROM $wpdb->usermeta WHERE umeta_id = %d", $meta->umeta_id ) )->data ?? '';
		if ( '' !== $text ) {
			( new Progress_Log( (int) $meta->user_id ) )->put( 1, $text );
		}
		delete_metadata_by_mid( 'user', $meta->umeta_id );
	}
}

/** Version 1 stored no settings, so they are read from the posts. */
function take_in_series(): void {
	global $wpdb;
	foreach ( select_column( "SELECT ID FROM $wpdb->posts WHERE post_status IN ('publish', 'private') AND post_content LIKE %s ORDER BY ID", '%golf_solitaire%' ) as $id ) {
		follow_boards_in( get_post( $id ) );
	}
}

/** A player is an account, or a guest's key, or failing that a guest's name. */
function version_1_player_id( object $score ): string {
	return md5( $score->user_id ? "user $score->user_id" : 'guest ' . ( $score->browser ?: $score->name_key ) );
}

/** Each player gets their latest name. Where two had one name, an account keeps it, or else the first to post. */
function take_in_players(): void {
	$known  = array_flip( select_column( 'SELECT id FROM {players}' ) );
	$latest = select_rows(
		"SELECT s.user_id, s.browser, s.name, s.name_key, o.last_day FROM {scores} s JOIN (
			SELECT MIN(id) AS first_id, MAX(id) AS last_id, MAX(day) AS last_day FROM {scores}
			GROUP BY user_id, CASE WHEN user_id > 0 THEN '' WHEN browser <> '' THEN browser ELSE name_key END
		) o ON o.last_id = s.id ORDER BY s.user_id = 0, o.first_id"
	);
	foreach ( $latest as $score ) {
		$id = version_1_player_id( $score );
		if ( isset( $known[ $id ] ) ) {
			continue;
		}
		if ( ! $score->user_id && $score->browser ) {
			run_sql( 'REPLACE INTO {browsers} (key_hash, player_id) VALUES (%s, %s)', $score->browser, $id );
		}
		$player = compact( 'id' ) + array(
			'user_id'  => $score->user_id ?: null,
			'last_day' => $score->last_day,
		);
		insert_new( 'players', $player + version_1_name( $score ) );
		// Its scores would belong to nobody.
		if ( ! find_player( $id ) ) {
			throw new Database_Failure( 'A player of version 1 could not be added.' );
		}
	}
}

/** @return array{name: string, name_key: ?string} A name that gave away a login is replaced, until its player chooses another. */
function version_1_name( object $score ): array {
	$user = get_userdata( $score->user_id );
	if ( $user && cut_name( strtok( $user->user_login, '@' ), LONGEST_NAME ) === $score->name ) {
		return array(
			/* translators: %d: a number that tells players apart. */
			'name'     => cut_name( sprintf( __( 'Player %d', 'golf-solitaire' ), 1 + select_value( 'SELECT COUNT(*) FROM {players} WHERE name_key IS NULL' ) ), LONGEST_NAME ),
			'name_key' => null,
		);
	}
	$name = owner_of_name( $score->name ) ? numbered_name( $score->name ) : $score->name;
	return compact( 'name' ) + array( 'name_key' => name_key( $name ) );
}

function take_in_day( string $day ): void {
	$by_series = array();
	foreach ( select_rows( 'SELECT * FROM {scores} WHERE day = %s ORDER BY id', $day ) as $score ) {
		$by_series[ series_id( $score->series ) ][] = $score;
	}
	foreach ( $by_series as $scores ) {
		$series = Series::named( $scores[0]->series );
		$series->store();
		$cards = version_1_cards( $series, $day, $scores );
		if ( $cards ) {
			$series->keep_cards( $day, $cards );
		}
		$row_of = fn( object $score ): array => array(
			'series_id' => $series->id,
			'player_id' => version_1_player_id( $score ),
			'key_hash'  => $score->browser,
		) + wp_array_slice_assoc( (array) $score, array( 'id', 'day', 'deal', 'rule', 'strokes', 'replay', 'posted', 'is_removed' ) );
		foreach ( array_chunk( $scores, 200 ) as $chunk ) {
			insert_new( 'player_scores', ...array_map( $row_of, $chunk ) );
		}
	}
	run_sql( 'DELETE FROM {scores} WHERE day = %s', $day );
}

/**
 * Version 1 took a score on any cards. Only a deal that the series could have dealt is the day's.
 * Of several, it is the one that the present settings give, which the board was showing, or else the first.
 */
function version_1_cards( Series $series, string $day, array $scores ): ?array {
	$played = array();
	foreach ( $scores as $score ) {
		$played[ "$score->deal $score->rule" ] = array(
			'deal'       => (int) $score->deal,
			'rule'       => $score->rule,
			'difficulty' => null,
		);
	}
	$possible = array_filter( $played, fn( array $cards ): bool => could_deal( $series, $day, $cards['deal'] ) );
	// The search is slow, so it is only for a day that needs it.
	if ( count( $possible ) > 1 || $possible && $series->is_open( $day ) ) {
		$present = array( 'deal' => $series->deal_on( $day ) ) + $series->settings_on( $day );
		if ( isset( $possible[ "$present[deal] $present[rule]" ] ) ) {
			return $present;
		}
	}
	return reset( $possible ) ?: null;
}

function could_deal( Series $series, string $day, int $deal ): bool {
	$name = canonical_series( $series->name );
	for ( $tries = 0; $tries < CANDIDATES_SEARCHED; $tries++ ) {
		if ( candidate_deal( $name, $day, $tries ) === $deal ) {
			return true;
		}
	}
	return false;
}
