<?php
/** The Scores tab, where an organiser finds, watches, removes and restores single scores. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function load_scores_tab( string $action ): callable {
	$selection = Selection::requested();
	$list      = new Scores_List( $selection );
	if ( 'download' === $action ) {
		send_scores( $selection );
		exit;
	}
	// The list's form has an action even when it only searches, and is then sent on to a tidy address.
	if ( '' !== $action ) {
		$query = $list->get_pagenum() > 1 ? array( 'paged' => $list->get_pagenum() ) : array();
		if ( in_array( $list->current_action(), array( 'remove', 'restore' ), true ) ) {
			$query[ "{$action}d" ] = implode( ',', set_removed( wp_parse_id_list( $_GET['ids'] ?? array() ), 'remove' === $action ) );
		}
		wp_safe_redirect( $selection->address( $query ) );
		exit;
	}
	// So that paging and reloading do not repeat a notice.
	add_filter( 'removable_query_args', fn( array $names ): array => array( ...$names, 'removed', 'restored' ) );
	enqueue_desk();
	$list->prepare_items();
	return function () use ( $list, $selection ): void {
		render_removal_notices( $selection );
		render_list( $list, 'scores', __( 'Search scores', 'golf-solitaire' ), wp_array_slice_assoc( $selection->query, array( 'player', 'status' ) ) );
	};
}

/**
 * A removed score keeps its row, so that it cannot be posted again and can be put back.
 *
 * @param int[] $ids
 * @return int[] Those that changed.
 */
function set_removed( array $ids, bool $is_removed ): array {
	return array_filter( $ids, fn( int $id ): int => run_sql( 'UPDATE {player_scores} SET is_removed = %d WHERE id = %d', $is_removed, $id ) );
}

function render_removal_notices( Selection $selection ): void {
	$restored = count( wp_parse_id_list( parameter( 'restored' ) ) );
	/* translators: %d: how many scores. */
	render_notice( 'success', $restored ? sprintf( _n( '%d score restored.', '%d scores restored.', $restored, 'golf-solitaire' ), $restored ) : null );

	$ids = wp_parse_id_list( parameter( 'removed' ) );
	if ( $ids ) {
		printf(
			'<div class="notice notice-success inline" role="status"><p>%s <a href="%s">%s</a></p></div>',
			/* translators: %d: how many scores. */
			esc_html( sprintf( _n( '%d score removed.', '%d scores removed.', count( $ids ), 'golf-solitaire' ), count( $ids ) ) ),
			esc_url( action_address( $selection->address(), 'restore', compact( 'ids' ) ) ),
			esc_html__( 'Undo', 'golf-solitaire' )
		);
	}
}
