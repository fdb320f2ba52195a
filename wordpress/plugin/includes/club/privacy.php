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

function export_personal_data( string $email, int $page = 1 ): array {
	$user_id = (int) email_exists( $email );
	$skipped = ( $page - 1 ) * SCORES_PER_EXPORT_PAGE;
	$scores  = $user_id && has_scores_table() ? find_scores( 'user_id = %d ORDER BY id LIMIT %d, %d', $user_id, $skipped, SCORES_PER_EXPORT_PAGE ) : array();

	$items = array();
	foreach ( $scores as $score ) {
		$items[] = export_item(
			'scores',
			__( 'Golf Solitaire scores', 'golf-solitaire' ),
			$score->id,
			array(
				__( 'Day', 'golf-solitaire' )          => $score->day,
				__( 'Series', 'golf-solitaire' )       => $score->series,
				__( 'Name', 'golf-solitaire' )         => $score->name,
				__( 'Strokes', 'golf-solitaire' )      => $score->strokes,
				__( 'Replay', 'golf-solitaire' )       => $score->replay,
				__( 'Posted (UTC)', 'golf-solitaire' ) => $score->posted,
			)
		);
	}
	$progress = $user_id && 1 === $page ? progress_of( $user_id )['data'] : '';
	if ( '' !== $progress ) {
		$items[] = export_item( 'progress', __( 'Golf Solitaire progress', 'golf-solitaire' ), $user_id, array( __( 'Games and records', 'golf-solitaire' ) => $progress ) );
	}
	return array(
		'data' => $items,
		'done' => count( $scores ) < SCORES_PER_EXPORT_PAGE,
	);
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
	$user_id = (int) email_exists( $email );
	$had     = export_personal_data( $email )['data'];
	if ( $user_id ) {
		forget_account( $user_id );
	}
	$has = export_personal_data( $email )['data'];
	return array(
		'items_removed'  => $had !== $has,
		'items_retained' => (bool) $has,
		'messages'       => $has ? array( __( 'The database did not delete all of the Golf Solitaire data.', 'golf-solitaire' ) ) : array(),
		'done'           => true,
	);
}

function forget_account( int $user_id ): void {
	delete_user_meta( $user_id, progress_key() );
	if ( has_scores_table() ) {
		$GLOBALS['wpdb']->delete( scores_table(), compact( 'user_id' ) );
	}
}

/** For the guide under Settings > Privacy. */
function suggest_privacy_policy(): void {
	$paragraphs = array();
	if ( has_scores_table() ) {
		$paragraphs[] = __( 'If you post a Golf Solitaire score, we keep your name, your moves and the time, and anyone can see your name, score and moves on the leaderboard. Your browser keeps a random key, by which we know your own scores.', 'golf-solitaire' );
	}
	if ( get_option( PROGRESS_OPTION ) ) {
		$paragraphs[] = __( 'While you are signed in, we keep your Golf Solitaire games and records with your account, so that they follow you to other devices.', 'golf-solitaire' );
	}
	if ( $paragraphs ) {
		wp_add_privacy_policy_content( __( 'Golf Solitaire', 'golf-solitaire' ), wpautop( esc_html( implode( "\n\n", $paragraphs ) ) ) );
	}
}
