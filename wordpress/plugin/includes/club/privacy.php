<?php
/** An account's scores and progress, for WordPress's privacy tools. A guest's score has no email address to be found by. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const SCORES_PER_EXPORT_PAGE = 500;

function add_exporter( $exporters ) {
	$exporters['golf-solitaire'] = array(
		'exporter_friendly_name' => __( 'Golf Solitaire', 'golf-solitaire' ),
		'callback'               => __NAMESPACE__ . '\export_personal_data',
	);
	return $exporters;
}

function add_eraser( $erasers ) {
	$erasers['golf-solitaire'] = array(
		'eraser_friendly_name' => __( 'Golf Solitaire', 'golf-solitaire' ),
		'callback'             => __NAMESPACE__ . '\erase_personal_data',
	);
	return $erasers;
}

/** @return array|\WP_Error */
function export_personal_data( string $email, int $page = 1 ) {
	$user_id = has_club() ? (int) email_exists( $email ) : 0;
	try {
		$scores = $user_id ? exported_scores( $user_id, $page ) : array();
		$others = $user_id && 1 === $page ? exported_name_and_progress( $user_id ) : array();
	} catch ( Database_Failure $failure ) {
		return new \WP_Error( 'golf_solitaire_failed', __( 'The database did not give all of the Golf Solitaire data.', 'golf-solitaire' ) );
	}
	return array(
		'data' => array( ...$scores, ...$others ),
		'done' => count( $scores ) < SCORES_PER_EXPORT_PAGE,
	);
}

function exported_scores( int $user_id, int $page ): array {
	prepare_tables();
	$scores  = select_rows(
		'SELECT s.*, r.name AS series FROM {player_scores} s JOIN {players} p ON p.id = s.player_id LEFT JOIN {series} r ON r.id = s.series_id
		WHERE p.user_id = %d ORDER BY s.id LIMIT %d, %d',
		$user_id,
		( $page - 1 ) * SCORES_PER_EXPORT_PAGE,
		SCORES_PER_EXPORT_PAGE
	);
	$item_of = fn( object $score ): array => export_item(
		'scores',
		__( 'Golf Solitaire scores', 'golf-solitaire' ),
		$score->id,
		array(
			__( 'Day', 'golf-solitaire' )          => $score->day,
			__( 'Series', 'golf-solitaire' )       => (string) $score->series,
			__( 'Strokes', 'golf-solitaire' )      => $score->strokes,
			__( 'Replay', 'golf-solitaire' )       => $score->replay,
			__( 'Posted (UTC)', 'golf-solitaire' ) => $score->posted,
		)
	);
	return array_map( $item_of, $scores );
}

function exported_name_and_progress( int $user_id ): array {
	$items  = array();
	$player = player_of_account( $user_id );
	if ( $player ) {
		$items[] = export_item( 'player', __( 'Golf Solitaire player', 'golf-solitaire' ), $user_id, array( __( 'Name', 'golf-solitaire' ) => $player->name ) );
	}
	foreach ( select_rows( 'SELECT number, base64 FROM {progress_log} WHERE user_id = %d ORDER BY number', $user_id ) as $entry ) {
		$items[] = export_item( 'progress', __( 'Golf Solitaire progress', 'golf-solitaire' ), $entry->number, array( __( 'Games and records', 'golf-solitaire' ) => base64_decode( $entry->base64 ) ) );
	}
	return $items;
}

function export_item( string $group, string $label, int $id, array $fields ): array {
	return array(
		'group_id'    => "golf-solitaire-$group",
		'group_label' => $label,
		'item_id'     => "golf-solitaire-$group-$id",
		'data'        => array_map( fn( $name, $value ) => compact( 'name', 'value' ), array_keys( $fields ), $fields ),
	);
}

function erase_personal_data( string $email ): array {
	$user_id  = has_club() ? (int) email_exists( $email ) : 0;
	$messages = array();
	try {
		$had_any = $user_id && erase_account( $user_id );
	} catch ( Database_Failure $failure ) {
		$messages[] = __( 'The database did not delete all of the Golf Solitaire data.', 'golf-solitaire' );
	}
	return array(
		'items_removed'  => $had_any ?? false,
		'items_retained' => (bool) $messages,
		'messages'       => $messages,
		'done'           => true,
	);
}

/**
 * Erases an account's name, scores and progress, in a way that its devices learn of.
 *
 * @return bool Whether it had any.
 */
function erase_account( int $user_id ): bool {
	prepare_tables();
	$log     = new Progress_Log( $user_id );
	$player  = player_of_account( $user_id );
	$had_any = $player || $log->last_number();
	$log->erase();
	if ( $player ) {
		erase_player( $player->id );
	}
	return $had_any;
}

/** A user who is deleted cannot sign in again, so not even the erasure is kept. */
function forget_account( int $user_id ): void {
	if ( ! has_club() ) {
		return;
	}
	try {
		erase_account( $user_id );
		run_sql( 'DELETE FROM {erasures} WHERE user_id = %d', $user_id );
	} catch ( Database_Failure $failure ) {
		// WordPress has logged it, and must go on to delete the user. The player can be erased from Golf scores.
		return;
	}
}

/** For the guide under Settings > Privacy. */
function suggest_privacy_policy(): void {
	$paragraphs = array();
	if ( get_option( SCORES_OPTION ) ) {
		$paragraphs[] = __( 'If you post a Golf Solitaire score, we keep your name, your moves and the time, and anyone can see your name, score and moves on the leaderboard. Your browser keeps a random key, by which we know your own scores.', 'golf-solitaire' );
	}
	if ( get_option( PROGRESS_OPTION ) ) {
		$paragraphs[] = __( 'While you are signed in, we keep your Golf Solitaire games and records with your account, so that they follow you to other devices.', 'golf-solitaire' );
	}
	if ( $paragraphs ) {
		wp_add_privacy_policy_content( __( 'Golf Solitaire', 'golf-solitaire' ), wpautop( esc_html( implode( "\n\n", $paragraphs ) ) ) );
	}
}
