<?php
/** The club’s tables. They are made when a leaderboard or progress is first turned on. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Each of these two says that an editor has turned its feature on. */
const SCORES_OPTION   = 'golf_solitaire_scores';
const PROGRESS_OPTION = 'golf_solitaire_progress';

const SCHEMA_OPTION  = 'golf_solitaire_schema';
const SCHEMA_VERSION = 2;

/** Players' ids are random, so that a table which is lost and made again never gives old scores to a new player. */
const TABLES = array(
	'series'        => 'id char(32) NOT NULL,
		name varchar(256) NOT NULL,
		home text,
		changes text NOT NULL,
		seasons text NOT NULL,
		PRIMARY KEY (id)',
	'days'          => 'series_id char(32) NOT NULL,
		day date NOT NULL,
		deal int unsigned NOT NULL,
		rule varchar(16) NOT NULL,
		difficulty varchar(16),
		PRIMARY KEY (series_id, day)',
	'players'       => 'id char(32) NOT NULL,
		user_id bigint unsigned,
		name varchar(24) NOT NULL,
		name_key char(32),
		last_day date,
		is_name_fixed tinyint NOT NULL DEFAULT 0,
		is_banned tinyint NOT NULL DEFAULT 0,
		PRIMARY KEY (id),
		UNIQUE KEY user_id (user_id),
		UNIQUE KEY name_key (name_key)',
	'browsers'      => 'key_hash char(64) NOT NULL,
		player_id char(32) NOT NULL,
		PRIMARY KEY (key_hash),
		KEY player_id (player_id)',
	'tickets'       => 'hash char(64) NOT NULL,
		player_id char(32) NOT NULL,
		is_organisers tinyint NOT NULL,
		expires bigint NOT NULL,
		spent_by char(64),
		PRIMARY KEY (hash),
		KEY player_id (player_id)',
	'player_scores' => 'id bigint unsigned NOT NULL AUTO_INCREMENT,
		series_id char(32) NOT NULL,
		day date NOT NULL,
		player_id char(32) NOT NULL,
		deal int unsigned NOT NULL,
		rule varchar(16) NOT NULL,
		strokes tinyint NOT NULL,
		replay varchar(80) NOT NULL,
		key_hash char(64) NOT NULL,
		posted datetime NOT NULL,
		is_removed tinyint NOT NULL DEFAULT 0,
		PRIMARY KEY (id),
		UNIQUE KEY one_a_day (series_id, day, player_id, deal, rule),
		KEY ranking (series_id, day, strokes),
		KEY player_id (player_id)',
	'erasures'      => 'user_id bigint unsigned NOT NULL,
		era int unsigned NOT NULL,
		erased_at bigint NOT NULL,
		PRIMARY KEY (user_id, era)',
	'progress_log'  => 'user_id bigint unsigned NOT NULL,
		era int unsigned NOT NULL,
		number int unsigned NOT NULL,
		text_id char(16) NOT NULL,
		bytes int unsigned NOT NULL,
		base64 mediumtext NOT NULL,
		PRIMARY KEY (user_id, era, number)',
);

function table( string $name ): string {
	return $GLOBALS['wpdb']->prefix . "golf_solitaire_$name";
}

function table_exists( string $name ): bool {
	global $wpdb;
	return (bool) $wpdb->get_var( $wpdb->prepare( 'SHOW TABLES LIKE %s', $wpdb->esc_like( table( $name ) ) ) );
}

function creation_of( string $name ): string {
	return sprintf( 'CREATE TABLE IF NOT EXISTS %s (%s) %s', table( $name ), TABLES[ $name ], $GLOBALS['wpdb']->get_charset_collate() );
}

function make_missing_tables(): void {
	$made = array();
	foreach ( array_keys( TABLES ) as $name ) {
		$made[ $name ] = ! table_exists( $name ) && $GLOBALS['wpdb']->query( creation_of( $name ) );
	}
	if ( $made['days'] ) {
		array_map( __NAMESPACE__ . '\recover_days', Series::all() );
	}
}

/** Reads each day's cards from its scores, some of which version 1 may have taken on other cards. */
function recover_days( Series $series ): void {
	$by_day = array();
	foreach ( select_rows( 'SELECT day, deal, rule FROM {player_scores} WHERE series_id = %s GROUP BY day, deal, rule ORDER BY MIN(id)', $series->id ) as $played ) {
		$by_day[ $played->day ][] = $played;
	}
	foreach ( $by_day as $day => $scores ) {
		$cards = version_1_cards( $series, $day, $scores );
		if ( $cards ) {
			$series->keep_cards( $day, $cards );
		}
	}
}

function has_club(): bool {
	return get_option( SCORES_OPTION ) || get_option( PROGRESS_OPTION );
}

/** Call this before using the tables. It makes them, and takes in what an earlier release stored. */
function prepare_tables(): void {
	if ( get_option( SCHEMA_OPTION ) < SCHEMA_VERSION ) {
		make_missing_tables();
		take_in_version_1();
		update_option( SCHEMA_OPTION, SCHEMA_VERSION );
	}
}
